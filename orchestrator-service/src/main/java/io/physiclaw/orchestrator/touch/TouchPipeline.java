package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.aim.Arrival;
import io.physiclaw.orchestrator.aim.CalibratedRig;
import io.physiclaw.orchestrator.aim.ClearView;
import io.physiclaw.orchestrator.aim.Parking;
import io.physiclaw.orchestrator.aim.PreTouchCheck;
import io.physiclaw.orchestrator.aim.Stylus;
import io.physiclaw.orchestrator.aim.Withdrawal;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.view.ScreenObserver;
import io.physiclaw.orchestrator.view.Verdict;
import io.physiclaw.orchestrator.view.WholeViews;
import io.physiclaw.orchestrator.waiting.TimeLeft;
import java.util.List;
import java.util.Optional;

/** The one way to touch the phone, for the length of one call. Its caller holds the rig. */
public final class TouchPipeline {
    private final CalibratedRig rig;
    private final Gate gate;
    private final Parking parking;
    private final Stylus stylus;
    private final ScreenObserver screen;
    private final WholeViews views;
    private final ButtonWatch button;
    private int touches;

    public TouchPipeline(WholeViews views, ButtonWatch button, Gate gate) {
        this.views = views;
        this.button = button;
        this.gate = gate;
        screen = views.screen();
        parking = views.parking();
        rig = screen.rig();
        stylus = new Stylus(rig, screen.frames());
    }

    /** A {@link Problem} may come before the contact or after it, as {@link #touches} tells. */
    public TouchResult perform(Touch touch) {
        Gesture gesture = touch.gesture();

        // 1. The call is still wanted, and the gesture can be made.
        TimeLeft.requireSome();
        requireValid(gesture);

        // 2. The target is as it was when it was chosen, and the gate admits the touch.
        ClearView before = touch.previous()
                .map(previous -> previous.arrival().setOutFrom())
                .orElseGet(() -> requireUnchanged(touch.target()));
        admit(touch, before.frame());

        // 3 and 4. Move there. The camera confirms the position, and that the screen has stayed the same.
        var onTheWay = new PreTouchCheck(rig, screen.frames(), touch.target().box(), gesture.start(), before);
        Arrival arrival = approach(touch, before, onTheWay);
        onTheWay.requireUnchanged(arrival);

        // 5. Send the contact, once.
        long liftedMs = stylus.strike(gesture, arrival);
        touches++;
        if (!touch.parks()) {
            return new TouchResult(arrival, liftedMs, List.of(), Verdict.UNKNOWN, Optional.empty());
        }

        // 6. Uncover the screen.
        Withdrawal withdrawal = parking.withdraw(gesture, arrival, liftedMs);
        List<Frame> leaving = screen.frames().arrivedFrom(liftedMs, withdrawal.clearMs());

        // 7. Wait for it to settle.
        ScreenObserver.Reaction reaction = views.awaitReaction(arrival, liftedMs, withdrawal);

        // 8. Read it.
        return new TouchResult(
                arrival, liftedMs, leaving, reaction.verdict(), Optional.of(views.read(reaction.after())));
    }

    /** How many strokes are known to have run. */
    public int touches() {
        return touches;
    }

    /** Refuses ahead of time, and without moving, a gesture that could not be made. */
    public void check(Gesture gesture) {
        requireValid(gesture);
        button.requireOutOfTheWay(gesture);
    }

    /** Step 2's check of a target. A tool may also make it early, before other touches that would be in vain. */
    public ClearView requireUnchanged(TouchTarget target) {
        if (target.viewLost()) {
            throw stale("The server has restarted, so it cannot tell whether your last view still holds.");
        }
        ClearView now = parking.readyToTouch();
        Verdict verdict = verdictUnder(target, now);
        if (verdict != Verdict.UNCHANGED) {
            throw stale(
                    verdict == Verdict.CHANGED
                            ? "The screen under the target has changed since your last view."
                            : "The picture's light, focus or place has shifted, so the camera cannot tell whether your last view still holds.");
        }
        return now;
    }

    /** For a tool that waits for a target to come back. */
    public boolean isUnchanged(TouchTarget target) {
        return verdictUnder(target, parking.readyToTouch()) == Verdict.UNCHANGED;
    }

    private void requireValid(Gesture gesture) {
        gesture.contact(rig.calibration()::aimAt);
    }

    private Verdict verdictUnder(TouchTarget target, ClearView now) {
        Verdict verdict = target.views().stream()
                .map(view -> screen.verdictUnder(target.box(), view, now.frame()))
                .reduce(Verdict.UNCHANGED, Verdict::then);
        if (verdict != Verdict.UNCHANGED) {
            rig.meters().count(Fault.STALE_VIEW);
        }
        return verdict;
    }

    private Declined stale(String reason) {
        return new Declined(Problem.Kind.STALE_VIEW, reason + " Choose again from this one.", views.look());
    }

    private void admit(Touch touch, Frame before) {
        button.requireRightFor(touch, before);
        gate.admit(touch, () -> views.read(before));
        if (touch.purpose() instanceof Purpose.Secret secret) {
            secret.beforeTouch().run();
        }
    }

    /** Stopping for the camera at each key would halve the pace of typing, so the keyboard is watched on the way. */
    private Arrival approach(Touch touch, ClearView before, PreTouchCheck onTheWay) {
        ScreenPoint start = touch.gesture().start();
        return touch.purpose() instanceof Purpose.Key key && touch.previous().isPresent()
                ? key.approach().from(touch.previous().get(), start)
                : stylus.approach(start, before, onTheWay::watch);
    }
}
