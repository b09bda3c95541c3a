package io.physiclaw.cli.doctor;

import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.orchestrator.Readiness;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns what the services say of their parts into findings. */
public final class StatusFindings {
    private StatusFindings() {}

    /** @param host empty if the hardware is plugged into another machine */
    public static List<Finding> ofHardware(
            DeviceStatus board, DeviceStatus camera, boolean stopped, Optional<HostCheck> host, Settings settings) {
        List<Finding> findings = new ArrayList<>();
        host.ifPresent(here ->
                findings.add(here.serialPorts(mayLackUsb(board, settings.arm().port()))));
        findings.add(
                stopped ? Finding.failed("Board", "The arm is stopped. Run `physiclaw resume`.") : of("Board", board));
        if (board.getState() == State.READY) {
            findings.add(ofBoardSettings(board));
        }
        host.ifPresent(here -> findings.add(
                here.cameraAccess(mayLackUsb(camera, settings.camera().source()))));
        findings.add(of("Camera", camera));
        return findings;
    }

    public static Finding of(String subject, Readiness part) {
        return new Finding(subject, part.getReady() ? Finding.Level.OK : Finding.Level.FAILED, part.getDetail());
    }

    private static Finding ofBoardSettings(DeviceStatus board) {
        String subject = "Board settings";
        if (!board.getHazard().isEmpty()) {
            return Finding.failed(subject, (board.getHazard() + " " + board.getCaution()).strip());
        }
        return board.getCaution().isEmpty()
                ? Finding.ok(subject, "Speed, acceleration, spindle and limits suit the rig.")
                : Finding.note(subject, board.getCaution());
    }

    private static Finding of(String subject, DeviceStatus device) {
        return new Finding(
                subject,
                device.getState() == State.READY ? Finding.Level.OK : Finding.Level.FAILED,
                device.getDetail());
    }

    /** Where set-up saved the address, only the fault's words show that it is on the network. */
    private static boolean mayLackUsb(DeviceStatus device, Optional<String> address) {
        return device.getState() != State.READY
                && !(address.orElse("") + device.getDetail()).contains("://")
                && !device.getDetail().startsWith("Cannot reach");
    }
}
