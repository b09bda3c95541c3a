package io.physiclaw.orchestrator.touch;

import com.google.common.util.concurrent.ListenableFuture;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.ArmClient;
import io.physiclaw.orchestrator.rig.TipContact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs strokes by the count of steps, and notes where they leave the carriage. */
record StrokeRunner(ArmClient arm, PositionTrust position) {
    Move move(List<ArmPoint> path) {
        return move(path, ended -> {});
    }

    /** @param meanwhile runs while the arm moves */
    Move move(List<ArmPoint> path, Consumer<ListenableFuture<?>> meanwhile) {
        Optional<ArmPoint> from = position.place();
        long startedMs = arm.clockMs();
        List<RuntimeException> failures = new ArrayList<>();
        long endedMs = run(position.requireEpoch(), path, TipContact.NONE, ended -> {
            try {
                meanwhile.accept(ended);
            } catch (RuntimeException e) {
                // The arm moves on regardless, and where it ends must be noted first.
                failures.add(e);
            }
        });
        position.noteAt(path.get(path.size() - 1));
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
        return new Move(from, path, startedMs, endedMs);
    }

    /** Returns the clock once the tip is up. */
    long touch(List<ArmPoint> path, TipContact contact, ArmPoint end) {
        long liftedMs = run(position.requireEpoch(), path, contact, ended -> {});
        position.noteAt(end);
        return liftedMs;
    }

    /** In an epoch whose count is not trusted yet. Returns the clock at the end. */
    long step(String epoch, List<ArmPoint> path) {
        return run(epoch, path, TipContact.NONE, ended -> {});
    }

    private long run(String epoch, List<ArmPoint> path, TipContact contact, Consumer<ListenableFuture<?>> meanwhile) {
        try {
            return arm.stroke(epoch, path, contact, meanwhile);
        } catch (ArmClient.BrokenStroke e) {
            position.noteBroken(e);
            throw e;
        }
    }
}
