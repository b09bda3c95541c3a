package io.physiclaw.orchestrator.setup;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.bridge.PageScene;
import io.physiclaw.orchestrator.bridge.PhonePage;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.calibration.Calibrator;
import io.physiclaw.orchestrator.calibration.PositionFinder;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.session.RigLock;
import io.physiclaw.orchestrator.touch.PositionTrust;
import io.physiclaw.proto.aids.Aim;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.TestMove;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** The steps by which the owner sets a rig up. Each step has the rig to itself. */
public record RigSetup(
        Rig rig,
        PhonePage page,
        Calibrator calibrator,
        CalibrationStore calibrations,
        PositionTrust position,
        RigLock lock) {
    private static final Duration TIME_TO_OPEN_PAGE = Duration.ofMinutes(30);
    private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

    /** One instance, so that the page can tell whether it still shows this. */
    private static final Function<PageRect, PageScene> CIRCLE = RigSetup::circle;

    public DeviceStatus useBoard(HardwareChoice choice) {
        return lock.forSetUp(() -> rig.arm().useBoard(choice));
    }

    public DeviceStatus useCamera(HardwareChoice choice) {
        return lock.forSetUp(() -> {
            position.lose("the camera was changed");
            return rig.arm().useCamera(choice);
        });
    }

    /** Waits for the phone page, and has it ask for the tip. */
    public BrowserTab awaitPage() {
        BrowserTab tab = openTab(TIME_TO_OPEN_PAGE);
        return lock.forSetUp(() -> {
            distrustPosition();
            page.rest(CIRCLE);
            return tab;
        });
    }

    public Aim checkAim() {
        BrowserTab tab = openTab(TIME_TO_ANSWER);
        return lock.forSetUp(() -> new AimCheck(rig, page).run(tab));
    }

    /** Lets the owner move the carriage by hand, and take the steps below, until the call is cancelled. */
    public void lendCarriage(Runnable lent) {
        try {
            lock.lendUntilCancelled(() -> {
                distrustPosition();
                lent.run();
            });
        } finally {
            page.replaceResting(
                    CIRCLE,
                    viewport -> PageScene.saying(viewport, "Set-up has ended.", "Keep clear: the arm may move."));
        }
    }

    public TestMove testDrive(TestMove move, boolean fine) {
        return step(() -> {
            new TestDrive(rig.arm()).make(move, fine);
            return move;
        });
    }

    public LiftQuestion findLift(List<Boolean> answers) {
        return step(() -> new TestDrive(rig.arm()).findLift(answers));
    }

    public Calibrator.Result calibrate(Calibrator.Progress progress) {
        return stepOnPage("Calibration stopped, and nothing was saved.", tab -> {
            Calibrator.Result result = calibrator.run(tab, progress);
            calibrations.save(result.calibration());
            position.confirmParked(result.epoch());
            calibrations.save(result.check());
            return result;
        });
    }

    public String findPosition() {
        return stepOnPage("The position is still unknown.", tab -> {
            position.confirmParked(new PositionFinder(rig, page, calibrations.require()).run(tab));
            return position.describe();
        });
    }

    private <T> T stepOnPage(String outcomeOfFailure, Function<BrowserTab, T> work) {
        BrowserTab tab = openTab(TIME_TO_ANSWER);
        return step(() -> {
            try {
                T result = work.apply(tab);
                page.rest(viewport -> PageScene.saying(viewport, "Done. Leave this page", "without moving the phone."));
                return result;
            } catch (Problem e) {
                page.rest(viewport -> PageScene.saying(viewport, "Set-up stopped.", "Your other screen says why."));
                throw new Problem(outcomeOfFailure + " " + e.getMessage(), e);
            }
        });
    }

    /** Each step anchors the arm where it finds it. */
    private <T> T step(Supplier<T> work) {
        return lock.whileLent(() -> {
            distrustPosition();
            return work.get();
        });
    }

    private static PageScene circle(PageRect viewport) {
        return PageScene.saying(viewport, "Slide the carriage until the", "tip is over the circle.")
                .withCircleAt(viewport.centre());
    }

    private void distrustPosition() {
        position.lose("the carriage may have been moved by hand");
    }

    private BrowserTab openTab(Duration patience) {
        return page.awaitTab(patience)
                .orElseThrow(() -> new Problem(
                        "No phone has the page open. Open it upright and at 100% zoom, on this machine's network."));
    }
}
