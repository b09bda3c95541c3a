package io.physiclaw.orchestrator.control;

import io.grpc.Context;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.rig.Contact;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.Optional;

/** The phone in one caller's hands, for the length of one call. */
public final class Handset implements AutoCloseable {
    private final Rig rig;
    private final PositionTrust position;
    private final Calibration calibration;
    private final Eye eye;
    private final Optional<Sight> callersView;
    private Optional<Eye.Settled> sinceLastTouch = Optional.empty();
    private Optional<Frame> checkedFrame = Optional.empty();
    private int touches;

    Handset(Rig rig, PositionTrust position, Calibration calibration, Optional<Sight> callersView) {
        this.rig = rig;
        this.position = position;
        this.calibration = calibration;
        this.callersView = callersView;
        eye = new Eye(rig, calibration);
    }

    public PhoneProfile profile() {
        return PhoneProfile.of(calibration.navigation(), calibration.display());
    }

    /** The view that the caller got before this call. */
    public Optional<Sight> callersView() {
        return callersView;
    }

    /** How many strokes are known to have run. */
    public int touches() {
        return touches;
    }

    /** Reads the screen as it is now, or as it settled after the last touch. A rig that cannot move can still look. */
    public Sight look() {
        Optional<Eye.Settled> settled = sinceLastTouch;
        sinceLastTouch = Optional.empty();
        if (settled.isPresent()) {
            return eye.read(settled.get());
        }
        boolean clear = tryToPark();
        Sight sight = eye.read(eye.settleSince(rig.arm().clockMs()));
        return clear ? sight : sight.with(Sight.Caveat.MAY_BE_COVERED);
    }

    /** Refuses a gesture that could not be made, without moving. */
    public void check(Gesture gesture) {
        gesture.contact(calibration::aimAt);
    }

    /** Whether the screen under the target is no longer what the view showed. */
    public boolean changedUnder(ScreenBox target, Sight view) {
        Frame now = clearFrame(hand());
        checkedFrame = Optional.of(now);
        return eye.changes(view.frame(), now)
                .map(changed -> Staleness.spoils(target, changed, view.moving()))
                .orElse(true);
    }

    /** Touches, parks and lets the screen settle. A {@link Problem} may come before the touch or after it. */
    public Verdict perform(Gesture gesture) {
        Contact contact = gesture.contact(calibration::aimAt);
        Hand hand = hand();
        Frame before = checkedFrame.orElseGet(() -> clearFrame(hand));
        checkedFrame = Optional.empty();
        sinceLastTouch = Optional.empty();
        long liftedMs = hand.touch(gesture.start(), contact);
        touches++;
        Eye.Reaction reaction = eye.watchReaction(before, liftedMs, hand.park());
        sinceLastTouch = Optional.of(reaction.after());
        return reaction.verdict();
    }

    /** Parks even if the call was cancelled. */
    @Override
    public void close() {
        eye.close();
        if (!position.isParked()) {
            Context.current().fork().run(this::tryToPark);
        }
    }

    private Frame clearFrame(Hand hand) {
        return position.isParked() ? eye.stampedFrom(rig.arm().clockMs()) : eye.frameSince(hand.park());
    }

    private boolean tryToPark() {
        try {
            hand().park();
            return true;
        } catch (Problem cannotMove) {
            return false;
        }
    }

    private Hand hand() {
        return new Hand(rig.arm(), position, calibration, position.requireEpoch());
    }
}
