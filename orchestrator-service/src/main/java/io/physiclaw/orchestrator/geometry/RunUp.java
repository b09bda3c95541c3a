package io.physiclaw.orchestrator.geometry;

import java.util.List;

/**
 * The short last leg by which the tip reaches every target. Always arriving from one direction leaves the belts' slack
 * on one side, so backlash cancels without knowing whether the plotter is Cartesian or CoreXY.
 *
 * @param slackMm how far each motor turns at least
 */
public record RunUp(double slackMm) {
    /** The leg is (2, 1), which turns the motors of either kind, x and y or x + y and x - y, by 1 or more. */
    public List<ArmPoint> pathTo(ArmPoint target) {
        return List.of(target.plus(-2 * slackMm, -slackMm), target);
    }

    public RunUp reversed() {
        return new RunUp(-slackMm);
    }

    public double lengthMm() {
        return Math.hypot(2 * slackMm, slackMm);
    }
}
