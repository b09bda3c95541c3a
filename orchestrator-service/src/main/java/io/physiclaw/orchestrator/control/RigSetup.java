package io.physiclaw.orchestrator.control;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.aim.PositionTrust;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.bridge.Scene;
import io.physiclaw.orchestrator.bridge.Tab;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.orchestrator.CalibrationReport;
import io.physiclaw.proto.orchestrator.Navigation;
import java.time.Duration;

/** What the owner does to get a rig ready. Each step has the rig to itself. */
public record RigSetup(
        Rig rig,
        PhonePage page,
        Calibrator calibrator,
        CalibrationStore calibrations,
        PositionTrust position,
        Turns turns) {
    private static final String BUSY = "with its set-up";
    private static final Duration TIME_TO_OPEN_PAGE = Duration.ofMinutes(30);
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

    public DeviceStatus useBoard(HardwareChoice choice) {
        return turns.take(BUSY, () -> rig.arm().useBoard(choice));
    }

    public DeviceStatus useCamera(HardwareChoice choice) {
        return turns.take(BUSY, () -> {
            position.lose("the camera was changed");
            return rig.arm().useCamera(choice);
        });
    }

    /** Waits for the phone page, and has it ask for the tip. */
    public Tab awaitPage() {
        Tab tab = openTab(TIME_TO_OPEN_PAGE);
        return turns.take(BUSY, () -> {
            letUserMoveCarriage();
            page.rest(viewport -> Scene.saying(viewport, "Slide the carriage until the", "tip is over the circle.")
                    .withCircleAt(viewport.centre()));
            return tab;
        });
    }

    public CalibrationReport calibrate(Navigation navigation, Calibrator.Progress progress) {
        Tab tab = openTab(TIME_TO_ANSWER);
        if (!tab.possibleNavigations().contains(navigation)) {
            throw new Problem(
                    "This phone navigates by one of %s, not %s.".formatted(tab.possibleNavigations(), navigation));
        }
        return turns.take(BUSY, () -> {
            letUserMoveCarriage();
            try {
                Calibrator.Result result = calibrator.run(tab, navigation, progress);
                calibrations.save(result.calibration());
                position.confirmParked(result.epoch());
                page.rest(
                        viewport -> Scene.saying(viewport, "Calibrated. Close this page", "without moving the phone."));
                return result.report();
            } catch (Problem e) {
                page.rest(viewport -> Scene.saying(viewport, "Calibration stopped.", "The terminal says why."));
                throw new Problem("Calibration stopped, and nothing was saved. " + e.getMessage(), e);
            }
        });
    }

    private void letUserMoveCarriage() {
        position.lose("a calibration was begun and not finished");
    }

    private Tab openTab(Duration patience) {
        return page.awaitTab(patience)
                .orElseThrow(() -> new Problem(
                        "No phone has the page open. Open it upright and at 100% zoom, on this machine's network."));
    }
}
