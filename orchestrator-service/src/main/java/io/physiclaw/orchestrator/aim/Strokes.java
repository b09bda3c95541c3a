package io.physiclaw.orchestrator.aim;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.Arm;
import io.physiclaw.orchestrator.rig.Contact;
import java.util.List;
import java.util.Optional;

/** Runs strokes by the count of steps, and notes where they leave the carriage. */
final class Strokes {
    private Strokes() {}

    /** Returns the clock at the end. */
    static long move(Arm arm, PositionTrust position, List<ArmPoint> path) {
        long endedMs = run(arm, position, path, Contact.NONE);
        position.noteSent(Optional.of(path.get(path.size() - 1)));
        return endedMs;
    }

    static long run(Arm arm, PositionTrust position, List<ArmPoint> path, Contact contact) {
        long endedMs = runIn(position.requireEpoch(), arm, position, path, contact);
        position.noteSent(Optional.empty());
        return endedMs;
    }

    /** Also for an epoch whose count is not trusted yet. */
    static long runIn(String epoch, Arm arm, PositionTrust position, List<ArmPoint> path, Contact contact) {
        try {
            return arm.stroke(epoch, path, contact);
        } catch (Arm.BrokenStroke e) {
            position.noteBroken(e);
            throw e;
        }
    }
}
