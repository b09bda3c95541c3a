package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.geometry.PagePoint;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Predicts what the machine hides at any place from its silhouettes at a few, assuming no shape.
 *
 * <p>A part shifts as the tip does, times a magnification that depends on its height. So a point can be hidden only if,
 * at some magnification, it was hidden in every view. A wire bends and may hardly shift, so it is held
 * to the nearest views alone, and loosely.
 */
final class VisualHull {
    /** Phones have about 6 CSS pixels to the millimetre. This allows for blur, and for the carriage's tolerance. */
    private static final double MARGIN_PX = 8;
    /** The glass may be tilted a little against the plane of travel. */
    private static final double MARGIN_PER_PX_TRAVELLED = 0.015;

    /** That of a part half way up to the camera. */
    private static final double MOST_MAGNIFICATION = 2;

    private static final double MAGNIFICATION_STEP = 0.015;
    private static final double UNSEEN_MAGNIFICATION_STEP = 0.05;
    private static final int VIEWS_OF_A_WIRE = 4;
    /** Near the tip all is rigid. A wire strays the more, the further it is from there. */
    private static final double RIGID_WITHIN_PX = 90;

    private static final double WIRE_MARGIN_PER_PX = 0.25;
    private static final double MOST_WIRE_MARGIN_PX = 36;

    private record View(PagePoint tip, DistanceField hidden) {}

    /** From where the tip is to where it was in a view. */
    private record Offset(View view, double x, double y, double length) {}

    private final List<View> views;

    VisualHull(List<CarriageView> views) {
        this.views = views.stream()
                .map(view -> new View(view.tip(), new DistanceField(view.silhouette())))
                .toList();
    }

    /** It errs towards hidden. */
    Predicate<PagePoint> hiddenWithTipAt(PagePoint tip) {
        List<Offset> offsets = offsetsFrom(tip);
        if (offsets.size() < VIEWS_OF_A_WIRE) {
            // So few views say nothing of heights, and stand for a flat machine.
            return point -> clearance(point, offsets, 1, MARGIN_PX) < 0;
        }
        List<Offset> nearest = List.copyOf(offsets.subList(0, VIEWS_OF_A_WIRE));
        return point -> {
            double strayPx =
                    Math.min(MOST_WIRE_MARGIN_PX, WIRE_MARGIN_PER_PX * (point.distanceTo(tip) - RIGID_WITHIN_PX));
            return isHidden(point, offsets, 1, MARGIN_PX) || (strayPx > 0 && isHidden(point, nearest, 0, strayPx));
        };
    }

    private List<Offset> offsetsFrom(PagePoint tip) {
        return views.stream()
                .map(view -> new Offset(view, view.tip.x() - tip.x(), view.tip.y() - tip.y(), view.tip.distanceTo(tip)))
                .sorted(Comparator.comparingDouble(Offset::length))
                .toList();
    }

    private static boolean isHidden(PagePoint point, List<Offset> offsets, double leastMagnification, double marginPx) {
        for (double scale = leastMagnification; scale <= MOST_MAGNIFICATION; ) {
            double clearFor = clearance(point, offsets, scale, marginPx);
            if (clearFor < 0) {
                return true;
            }
            scale += Math.max(MAGNIFICATION_STEP, clearFor);
        }
        return false;
    }

    /**
     * By how much the magnification may grow while a view still shows the point clear. Negative if none does. Where no
     * view has shown it, it is taken to be like the edge of the view that came closest. A view says nothing of a point
     * at its very edge, since the machine may have stood just beyond.
     */
    private static double clearance(PagePoint point, List<Offset> offsets, double scale, double marginPx) {
        double deepestPx = Double.NEGATIVE_INFINITY;
        double clearAtEdgePx = 0;
        for (Offset offset : offsets) {
            double x = point.x() + scale * offset.x;
            double y = point.y() + scale * offset.y;
            double travelPx = MARGIN_PER_PX_TRAVELLED * offset.length;
            double depthPx = offset.view.hidden.depthInArea(x, y) - MARGIN_PX - travelPx;
            if (depthPx > 0 || depthPx > deepestPx) {
                double clearPx = offset.view.hidden.at(x, y) - marginPx - travelPx;
                if (depthPx > 0 && clearPx > 0) {
                    return Math.min(depthPx, clearPx) / offset.length;
                }
                deepestPx = Math.max(deepestPx, depthPx);
                clearAtEdgePx = clearPx;
            }
        }
        return deepestPx <= 0 && clearAtEdgePx > 0 ? UNSEEN_MAGNIFICATION_STEP : -1;
    }
}
