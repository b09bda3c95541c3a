package io.physiclaw.simulator;

import io.physiclaw.simulator.browser.PageFault;
import io.physiclaw.simulator.camera.Camera;
import io.physiclaw.simulator.camera.PictureFault;
import io.physiclaw.simulator.phone.Phone;

/** The faults that delay or spoil the camera's frames, or that change what the phone shows. */
final class SightFaults {
    private SightFaults() {}

    static void addTo(Faults faults, Camera camera, Phone phone) {
        faults.add("camera-backlog", camera::setBacklogged);
        faults.add("camera-hung", camera::setHung);
        for (PictureFault fault : PictureFault.values()) {
            faults.add(fault.toString(), faulty -> camera.setFault(fault, faulty));
        }
        faults.add("screen-locked", phone::setLocked);
        faults.add("popup", phone::setAlert);
        faults.add("toast", phone::setRefusing);
        for (PageFault fault : PageFault.values()) {
            faults.add(fault.toString(), faulty -> phone.setFault(fault, faulty));
        }
    }
}
