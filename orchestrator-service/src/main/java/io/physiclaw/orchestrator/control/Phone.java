package io.physiclaw.orchestrator.control;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.gesture.Gesture;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.orchestrator.rig.Contact;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import java.util.function.Function;

/** The phone as the tools use it: look, or touch and then look. */
public final class Phone {
    private static final String BUSY = "with other calls";

    private final Rig rig;
    private final CalibrationStore calibrations;
    private final PositionTrust position;
    private final Turns turns;

    public Phone(Rig rig, CalibrationStore calibrations, PositionTrust position, Turns turns) {
        this.rig = rig;
        this.calibrations = calibrations;
        this.position = position;
        this.turns = turns;
    }

    public Sight peek() {
        return turns.take(BUSY, () -> {
            Calibration calibration = calibrations.require();
            try (var eye = new Eye(rig, calibration)) {
                boolean clear = tryToPark(calibration);
                Sight sight = eye.look(rig.arm().clockMs());
                return clear ? sight : sight.with(Sight.Caveat.MAY_BE_COVERED);
            }
        });
    }

    /** @throws Problem unless the stroke is known to have run; it says whether the tip may have touched */
    public Aftermath perform(Function<PhoneProfile, Gesture> choice) {
        return turns.take(BUSY, () -> {
            try {
                Calibration calibration = calibrations.require();
                return perform(
                        choice.apply(PhoneProfile.of(calibration.navigation(), calibration.display())), calibration);
            } catch (Problem e) {
                boolean unsure = e instanceof Arm.BrokenStroke broken && broken.mayHaveTouched();
                throw new Problem(
                        e.getMessage()
                                + (unsure
                                        ? " The tip may have touched the screen: peek before you repeat this."
                                        : " Nothing was touched."),
                        e);
            }
        });
    }

    private Aftermath perform(Gesture gesture, Calibration calibration) {
        Contact contact = gesture.contact(calibration::aimAt);
        Hand hand = hand(calibration);
        try (var eye = new Eye(rig, calibration)) {
            Frame before = eye.stampedFrom(rig.arm().clockMs());
            if (!position.isParked()) {
                before = eye.frameSince(hand.park());
            }
            long liftedMs = hand.touch(gesture.start(), contact);
            try {
                return eye.lookAfterTouch(before, liftedMs, hand.park());
            } catch (Problem e) {
                return new Aftermath.Unseen(e.getMessage());
            }
        }
    }

    /** A rig that cannot move can still look. */
    private boolean tryToPark(Calibration calibration) {
        try {
            hand(calibration).park();
            return true;
        } catch (Problem cannotMove) {
            return false;
        }
    }

    private Hand hand(Calibration calibration) {
        return new Hand(rig.arm(), position, calibration, position.requireEpoch());
    }
}
