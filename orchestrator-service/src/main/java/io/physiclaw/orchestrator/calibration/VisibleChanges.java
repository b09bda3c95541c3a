package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.CellMask;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.VisionClient;
import io.physiclaw.proto.vision.Change;
import java.util.List;

/**
 * The strong changes between two frames, in the part of the screen that the machine does not hide.
 *
 * @param then the projection of the earlier frame
 */
public record VisibleChanges(VisionClient vision, HiddenArea hidden, GlassProjection then, Frame before, Frame now) {
    private static final double WATCHED_MM = 15;
    private static final double FIRST_REACH_MM = 2 * WATCHED_MM;
    private static final double FARTHEST_REACH_MM = 100;
    private static final double GROWTH = 1.5;
    private static final double ENOUGH_IN_SIGHT_MM2 = 2 * WATCHED_MM * WATCHED_MM;

    /** In the nearest part of the screen that shows. A gantry may leave none for some centimetres. */
    public List<PageRect> around(PagePoint target) {
        GlassProjection projection = hidden.projection();
        for (double reachMm = FIRST_REACH_MM; ; reachMm *= GROWTH) {
            PageRect area = projection.square(target, reachMm).intersection(projection.display());
            CellMask mask = hidden.maskOver(area);
            double areaMm2 = area.width() * area.height() / Math.pow(projection.pixelsPerMm(), 2);
            if (reachMm >= FARTHEST_REACH_MM || areaMm2 * (1 - mask.hiddenShare()) >= ENOUGH_IN_SIGHT_MM2) {
                return within(WATCHED_MM, target, area, mask);
            }
        }
    }

    public List<PageRect> in(PageRect area) {
        return within(FARTHEST_REACH_MM, area.centre(), area, hidden.maskOver(area));
    }

    private List<PageRect> within(double radiusMm, PagePoint centre, PageRect area, CellMask mask) {
        Change change = vision.compareAround(
                before, then.mesh(area), now, hidden.projection().mesh(area), mask, area.fractionsOf(centre), (int)
                        (radiusMm * GlassProjection.MESH_PX_PER_MM));
        return GlassProjection.regionsOf(change, area);
    }
}
