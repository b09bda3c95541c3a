package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import java.util.List;
import java.util.Optional;

/**
 * One move with the tip up, in straight legs.
 *
 * @param from empty if the arm could not say where it stood
 * @param waypoints the last is where it ends
 */
public record Move(Optional<ArmPoint> from, List<ArmPoint> waypoints, long startedMs, long endedMs) {
    public ArmPoint to() {
        return waypoints.get(waypoints.size() - 1);
    }
}
