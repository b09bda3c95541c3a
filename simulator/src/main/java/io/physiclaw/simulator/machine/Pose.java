package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.TablePoint;

/**
 * How the machine stands at one instant.
 *
 * @param wireBend how far the wire's crown is from its usual place: sideways as x, and up as y
 */
public record Pose(TablePoint tip, boolean tipDown, TablePoint wireBend) {
    public static Pose at(TablePoint tip) {
        return new Pose(tip, false, new TablePoint(0, 0));
    }
}
