package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.touch.PositionTrust;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.orchestrator.Readiness;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.Locale;
import java.util.function.Supplier;

/** Asks every part of the rig whether it is ready. */
public record RigHealth(Rig rig, CalibrationStore calibrations, PositionTrust position, StoredFileWatch files) {
    /** For the payment guard, which cannot know what an unusable file said of jobs, budgets or earlier payments. */
    public void requireUsableFiles() {
        status().getUnusableFilesList().stream().findFirst().ifPresent(file -> {
            throw new Problem(
                    "No payment is made while the stored file %s cannot be used. Tell the owner to see `physiclaw status`, and do not try another way."
                            .formatted(file.getPath()));
        });
    }

    public RigStatus status() {
        RigStatus.Builder status = RigStatus.newBuilder().addAllUnusableFiles(files.unusable());
        try {
            ArmStatus arm = rig.arm().status();
            status.setBoard(arm.getBoard()).setCamera(arm.getCamera()).setStopped(arm.getStopped());
            status.addAllUnusableFiles(arm.getUnusableFilesList());
        } catch (Problem unreachable) {
            var unknown = DeviceStatus.newBuilder()
                    .setState(DeviceStatus.State.CONNECTING)
                    .setDetail(unreachable.getMessage());
            status.setBoard(unknown).setCamera(unknown);
        }
        status.setVision(readiness(rig.vision()::requireReady));
        status.setCalibration(readiness(() -> describe(calibrations.require())));
        status.setPosition(readiness(position::describe));
        return status.setReady(status.getCamera().getState() == DeviceStatus.State.READY
                        && !status.getStopped()
                        && status.getVision().getReady()
                        && status.getPosition().getReady())
                .build();
    }

    private String describe(Calibration calibration) {
        return String.format(
                Locale.ROOT,
                "A screen of %.0f x %.0f points, with %s. %s",
                calibration.display().width(),
                calibration.display().height(),
                calibrations.describeNavigation(),
                calibration.landmarks().describe());
    }

    private static Readiness readiness(Supplier<String> check) {
        try {
            return Readiness.newBuilder().setDetail(check.get()).setReady(true).build();
        } catch (Problem problem) {
            return Readiness.newBuilder().setDetail(problem.getMessage()).build();
        }
    }
}
