package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.List;
import java.util.Optional;

/**
 * The end of a move to a target. The carriage stands over it, or as near it as the camera can see the carriage.
 *
 * @param setOutFrom the latest clear view
 * @param journey the moves that brought it there, in order, less the steps of any search for it
 * @param confirmation shows it there; empty if it went by the count of steps
 */
public record Arrival(ClearView setOutFrom, List<Move> journey, Optional<Frame> confirmation) {
    public ArmPoint place() {
        return lastMove().to();
    }

    public long arrivedMs() {
        return lastMove().endedMs();
    }

    /** The last moment at which the rig was known to be in order. */
    long checkedMs() {
        return confirmation.map(Frame::clockMs).orElse(arrivedMs());
    }

    private Move lastMove() {
        return journey.get(journey.size() - 1);
    }
}
