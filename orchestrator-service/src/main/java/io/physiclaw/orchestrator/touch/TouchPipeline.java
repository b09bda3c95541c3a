package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.RigFault;
import io.physiclaw.orchestrator.rig.TimeLeft;
import java.util.List;
import java.util.Optional;

/** The one way to touch the phone, for the length of one call. Its caller holds the rig. */
public final class TouchPipeline {
    private final CalibratedRig rig;
    private final TouchGate gate;
    private final Parking parking;
    private final Stylus stylus;
    private final ScreenObserver screen;
    private final UncoveredViews views;
    private final AssistiveTouchWatch button;
    private int touches;

    public TouchPipeline(UncoveredViews views, AssistiveTouchWatch button, TouchGate gate) {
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
        var onTheWay = new PreTouchCheck(screen, touch.target(), gesture.start(), before);
        Arrival arrival = approach(touch, before, onTheWay);
        onTheWay.requireUnchanged(arrival);

        // 5. Send the contact, once.
        long liftedMs = stylus.strike(gesture, arrival);
        touches++;
        if (!touch.parks()) {
            return new TouchResult(arrival, liftedMs, List.of(), ChangeVerdict.UNKNOWN, Optional.empty());
        }

        // 6. Uncover the screen.
        ParkingMove parkingMove = parking.parkAfter(gesture, arrival, liftedMs);
        List<Frame> leaving = screen.frames().arrivedFrom(liftedMs, parkingMove.clearMs());

        // 7. Wait for it to settle.
        ScreenObserver.Reaction reaction = views.awaitReaction(arrival, liftedMs, parkingMove);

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
        ChangeVerdict verdict = verdictUnder(target, now);
        if (verdict != ChangeVerdict.UNCHANGED) {
            throw stale(
                    verdict == ChangeVerdict.CHANGED
                            ? "The screen under the target has changed since your last view."
                            : "The picture's light, focus or place has shifted, so the camera cannot tell whether your last view still holds.");
        }
        return now;
    }

    /** For a tool that waits for a target to come back. */
    public boolean isUnchanged(TouchTarget target) {
        return verdictUnder(target, parking.readyToTouch()) == ChangeVerdict.UNCHANGED;
    }

    private void requireValid(Gesture gesture) {
        gesture.contact(rig.calibration()::aimAt);
    }

    private ChangeVerdict verdictUnder(TouchTarget target, ClearView now) {
        ChangeVerdict verdict = target.views().stream()
                .map(observation -> screen.verdictUnder(target.box(), observation, now.frame()))
                .reduce(ChangeVerdict.UNCHANGED, ChangeVerdict::then);
        if (verdict != ChangeVerdict.UNCHANGED) {
            rig.meters().count(RigFault.STALE_VIEW);
        }
        return verdict;
    }

    private TouchRefused stale(String reason) {
        return new TouchRefused(Problem.Kind.STALE_VIEW, reason + " Choose again from this one.", views.look());
    }

    private void admit(Touch touch, Frame before) {
        button.requireRightFor(touch, before);
        gate.admit(touch, () -> views.read(before));
        if (touch.purpose() instanceof TouchPurpose.Secret secret) {
            secret.beforeTouch().run();
        }
    }

    /** Stopping for the camera at each key would halve the pace of typing, so the keyboard is watched on the way. */
    private Arrival approach(Touch touch, ClearView before, PreTouchCheck onTheWay) {
        ScreenPoint start = touch.gesture().start();
        return touch.purpose() instanceof TouchPurpose.Key key
                        && touch.previous().isPresent()
                ? key.approach().from(touch.previous().get(), start)
                : stylus.approach(start, before, onTheWay::watch);
    }
}
