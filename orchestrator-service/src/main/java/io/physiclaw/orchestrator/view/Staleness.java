package io.physiclaw.orchestrator.view;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.util.List;

/** Decides whether what changed since a view matters to a target that was chosen in it. */
public final class Staleness {
    /** Half a fingertip, since a tiny box still stands for the control around it. */
    private static final double TOUCH_REACH_ACROSS = 0.03;

    private static final double TOUCH_REACH_DOWN = 0.015;
    /** Change is found in cells of about 1.5 mm, and a cursor may straddle two. */
    private static final double WIDEST_CURSOR = 0.036;

    private static final double SHORTEST_CURSOR = 0.026;
    private static final double TALLEST_CURSOR = 0.048;

    /** A video's changes come and go over its whole area, while a popup's reach well beyond it. */
    private static final double MOVING_AREA_GROWTH = 2;

    private Staleness() {}

    static boolean spoils(ScreenBox target, List<ScreenBox> changed, List<ScreenBox> wasMoving) {
        ScreenPoint centre = target.centre();
        ScreenBox under = target.union(new ScreenBox(
                centre.x() - TOUCH_REACH_ACROSS,
                centre.y() - TOUCH_REACH_DOWN,
                centre.x() + TOUCH_REACH_ACROSS,
                centre.y() + TOUCH_REACH_DOWN));
        double excusedArea = MOVING_AREA_GROWTH
                * wasMoving.stream()
                        .filter(region -> region.overlaps(under) && !looksLikeCursor(region))
                        .reduce(ScreenBox::union)
                        .map(ScreenBox::area)
                        .orElse(0.0);
        return changed.stream()
                .filter(region -> region.overlaps(under) && !looksLikeCursor(region))
                .anyMatch(region -> region.area() > excusedArea);
    }

    public static boolean looksLikeCursor(ScreenBox region) {
        return region.width() <= WIDEST_CURSOR
                && region.height() >= SHORTEST_CURSOR
                && region.height() <= TALLEST_CURSOR;
    }
}
