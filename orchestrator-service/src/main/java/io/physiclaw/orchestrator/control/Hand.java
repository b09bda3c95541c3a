package io.physiclaw.orchestrator.control;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.orchestrator.rig.Contact;
import java.util.List;

/** Makes gestures on a calibrated rig whose position is trusted. */
record Hand(Arm arm, PositionTrust position, Calibration calibration, String epoch) {
    /** Returns the clock at the lift. */
    long touch(ScreenPoint start, Contact contact) {
        try {
            long liftedMs = arm.stroke(epoch, calibration.runUp().pathTo(calibration.aimAt(start)), contact);
            position.setParked(false);
            return liftedMs;
        } catch (Arm.BrokenStroke e) {
            position.setParked(false);
            throw e;
        }
    }

    /** Returns the clock once the carriage is clear of the screen. */
    long park() {
        if (position.isParked()) {
            return arm.clockMs();
        }
        long endedMs = arm.stroke(epoch, List.of(calibration.park()), Contact.NONE);
        position.setParked(true);
        return endedMs;
    }
}
