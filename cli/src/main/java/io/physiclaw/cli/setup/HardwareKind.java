package io.physiclaw.cli.setup;

import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.List;

/** The two things that set-up has to find. */
enum HardwareKind {
    BOARD("Board", "arm.port", "a serial device, or tcp://host:port"),
    CAMERA("Camera", "camera.source", "an index, a device, or an MJPEG URL");

    final String title;
    final String setting;
    final String addressForms;

    HardwareKind(String title, String setting, String addressForms) {
        this.title = title;
        this.setting = setting;
        this.addressForms = addressForms;
    }

    DeviceStatus in(RigStatus status) {
        return this == BOARD ? status.getBoard() : status.getCamera();
    }

    List<HardwareChoice> in(HardwareList list) {
        return this == BOARD ? list.getBoardsList() : list.getCamerasList();
    }

    DeviceStatus use(RigClient rig, String address) {
        return this == BOARD ? rig.useBoard(address) : rig.useCamera(address);
    }
}
