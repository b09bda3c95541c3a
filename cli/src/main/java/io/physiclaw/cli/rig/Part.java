package io.physiclaw.cli.rig;

import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.orchestrator.Readiness;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.List;
import java.util.stream.Stream;

/** One of the things that must be ready before the rig can touch. */
public record Part(String name, boolean ready, String detail) {
    /** Each needs those before it. */
    public static List<Part> all(RigStatus status) {
        return List.of(
                status.getStopped()
                        ? new Part("Board", false, "The arm is stopped. Run `physiclaw resume`.")
                        : of("Board", status.getBoard()),
                of("Camera", status.getCamera()),
                of("Vision", status.getVision()),
                of("Calibration", status.getCalibration()),
                of("Position", status.getPosition()));
    }

    public static String nextStep(RigStatus status) {
        return all(status).stream()
                .filter(part -> !part.ready())
                .map(Part::detail)
                .findFirst()
                .orElse("See `physiclaw status`.");
    }

    public static boolean allowCalibration(RigStatus status) {
        return status.getBoard().getState() == State.READY
                && !status.getStopped()
                && status.getCamera().getState() == State.READY
                && status.getVision().getReady();
    }

    /** False while something may still come right by itself, as it does just after a start. */
    public static boolean haveSettled(RigStatus status) {
        return status.getVision().getReady()
                && Stream.of(status.getBoard(), status.getCamera())
                        .allMatch(device -> device.getState() == State.READY || device.getState() == State.NOT_CHOSEN);
    }

    private static Part of(String name, DeviceStatus device) {
        return new Part(name, device.getState() == State.READY, device.getDetail());
    }

    private static Part of(String name, Readiness readiness) {
        return new Part(name, readiness.getReady(), readiness.getDetail());
    }
}
