package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * The stops at which the carriage is pictured during calibration.
 *
 * @param stops cover the display row by row, away from the parking spot
 * @param proofs lead back to it, each as far from the stops as a touch can be
 */
public record SurveyRoute(List<PagePoint> stops, List<PagePoint> proofs) {
    private static final double WIDEST_SPACING_MM = 34;
    /** Evenly spaced stops would let the evenly spaced holes of a rail pass for parts of the carriage. */
    private static final double SCATTER_MM = 3;

    private static final double INSET_MM = SCATTER_MM + 1;

    public static SurveyRoute over(Calibration calibration) {
        double pixelsPerMm = calibration.arm().pixelsPerMm();
        PageRect area = calibration.display().grownBy(-INSET_MM * pixelsPerMm);
        int across = (int) Math.ceil(area.width() / pixelsPerMm / WIDEST_SPACING_MM);
        int down = (int) Math.ceil(area.height() / pixelsPerMm / WIDEST_SPACING_MM);
        PagePoint park = calibration.arm().toPage(calibration.park());
        boolean fromLeft = park.x() < area.centre().x();
        boolean fromTop = park.y() < area.centre().y();

        var chance = new Random(0);
        double scatter = SCATTER_MM * pixelsPerMm;
        List<PagePoint> stops = new ArrayList<>();
        List<PagePoint> proofs = new ArrayList<>();
        for (int row = 0; row <= down; row++) {
            boolean rightward = fromLeft == (row % 2 == 0);
            for (int column = 0; column <= across; column++) {
                PagePoint node = area.at(share(column, across, rightward), share(row, down, fromTop));
                stops.add(new PagePoint(
                        node.x() + chance.nextDouble(-scatter, scatter),
                        node.y() + chance.nextDouble(-scatter, scatter)));
            }
            if (row < down) {
                proofs.add(0, area.at(share(0.5, across, rightward), share(row + 0.5, down, fromTop)));
            }
        }
        return new SurveyRoute(stops, proofs);
    }

    private static double share(double step, int steps, boolean forward) {
        return forward ? step / steps : 1 - step / steps;
    }
}
