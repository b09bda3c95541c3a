package io.physiclaw.simulator;

import io.physiclaw.simulator.browser.PageFault;
import io.physiclaw.simulator.camera.Camera;
import io.physiclaw.simulator.camera.PictureFault;
import io.physiclaw.simulator.phone.Phone;
import io.physiclaw.simulator.phone.ShortcutFault;

/** The faults that delay or spoil the camera's frames, or that change what the phone shows. */
final class SightFaults {
    private SightFaults() {}

    static void addTo(Faults faults, Camera camera, Phone phone) {
        faults.add("camera-frozen", camera::setFrozen);
        faults.add("camera-unplugged", camera::setUnplugged);
        faults.add("camera-low-resolution", camera::setLowResolution);
        faults.add("camera-backlog", camera::setBacklogged);
        faults.add("camera-hung", camera::setHung);
        faults.addAll(PictureFault.class, camera::setFault);
        faults.add("black-bars", phone::setBlackBars);
        faults.add("paste-prompt", phone::setPastePrompt);
        faults.addAll(ShortcutFault.class, phone::setFault);
        faults.add("screen-dimmed", phone::setDimmed);
        faults.add("screen-locked", phone::setLocked);
        faults.add("popup", phone::setAlert);
        faults.add("toast", phone::setRefusing);
        faults.addAll(PageFault.class, phone::setFault);
    }
}
