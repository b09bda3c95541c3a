package io.physiclaw.console.page;

import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.Locale;
import java.util.stream.Stream;

/** The steps of the set-up wizard, in order. */
public enum SetupStep {
    BOARD,
    CAMERA,
    PHONE,
    AIM,
    TIP,
    CALIBRATION,
    WAKE;

    /** Where the wizard opens. */
    static SetupStep firstFor(RigStatus status) {
        return Stream.of(BOARD, CAMERA, PHONE)
                .filter(step -> !step.isDone(status))
                .findFirst()
                .orElse(CALIBRATION);
    }

    public String path() {
        return "/setup/" + name().toLowerCase(Locale.ROOT);
    }

    public boolean isDone(RigStatus status) {
        return switch (this) {
            case BOARD -> status.getBoard().getState() == DeviceStatus.State.READY;
            case CAMERA -> status.getCamera().getState() == DeviceStatus.State.READY;
            case PHONE, AIM, TIP, CALIBRATION -> status.getCalibration().getReady();
            case WAKE -> false;
        };
    }
}
