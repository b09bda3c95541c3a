package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;

/** Follows the tip. The wire trails behind each move and never settles quite as it did before. */
public final class Poses {
    private static final double FORGETS_IN_MM = 25;
    private static final double TRAILS_MM = 1.5;
    private static final double SCATTER_MM = 1;

    private final Dice dice;
    private Pose last = Pose.at(new TablePoint(0, 0));

    public Poses(Dice dice) {
        this.dice = dice;
    }

    public synchronized Pose next(TablePoint tip, boolean tipDown) {
        TablePoint bend = last.wireBend();
        double travel = tip.distanceTo(last.tip());
        if (travel > 0) {
            TablePoint back = last.tip().minus(tip);
            double kept = Math.exp(-travel / FORGETS_IN_MM);
            double trail = (1 - kept) * TRAILS_MM / travel;
            double scatter = SCATTER_MM * Math.sqrt(1 - kept * kept);
            bend = new TablePoint(
                    kept * bend.x() + trail * back.x() + dice.normal(scatter),
                    kept * bend.y() + trail * back.y() + dice.normal(scatter));
        }
        last = new Pose(tip, tipDown, bend);
        return last;
    }
}
