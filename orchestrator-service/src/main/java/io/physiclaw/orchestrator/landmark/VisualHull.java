package io.physiclaw.orchestrator.landmark;

import com.google.common.base.Suppliers;
import io.physiclaw.orchestrator.geometry.PagePoint;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Foretells what the machine hides at any place from its silhouettes at a few, assuming no shape.
 *
 * <p>A part shifts as the tip does, times a magnification that depends on its height. So a point can be hidden only if,
 * at some magnification, it was hidden in every view. A wire bends, and is held to the nearest views alone.
 */
final class VisualHull {
    /** Phones have about 6 CSS pixels to the millimetre. This allows for blur, and for the carriage's tolerance. */
    private static final double MARGIN_PX = 10;
    /** The glass may be tilted a little against the plane of travel. */
    private static final double MARGIN_PER_PX_TRAVELLED = 0.015;

    /** That of a part half way up to the camera. */
    private static final double MOST_MAGNIFICATION = 2;

    private static final double MAGNIFICATION_STEP = 0.015;
    private static final int VIEWS_OF_A_WIRE = 4;
    private static final double WIRE_MARGIN_PX = 30;
    private static final double WIRE_MAGNIFICATION_STEP = 0.15;
    private static final double MOST_WIRE_MAGNIFICATION = 2.2;

    private final class View {
        private final PagePoint tip;
        private final DistanceField hidden;
        /** What was hidden, but by nothing rigid. */
        private final Supplier<DistanceField> loose;

        View(CarriageView view) {
            tip = view.tip();
            hidden = new DistanceField(view.silhouette());
            loose = Suppliers.memoize(() -> {
                Silhouette whole = view.silhouette();
                List<Offset> offsets = offsetsFrom(tip);
                return new DistanceField(Silhouette.of(
                        whole.area(),
                        whole.columns(),
                        whole.rows(),
                        point -> hidden.at(point.x(), point.y()) == 0 && !isBehindSolid(point, offsets)));
            });
        }
    }

    /** From where the tip is to where it was in a view. */
    private record Offset(View view, double x, double y, double length) {}

    private final List<View> views;
    private final double mostMagnification;

    VisualHull(List<CarriageView> views) {
        this.views = views.stream().map(View::new).toList();
        // One view says nothing of heights, and stands for a flat machine.
        mostMagnification = views.size() == 1 ? 1 : MOST_MAGNIFICATION;
    }

    /** It errs towards hidden, and so counts whatever no view has shown. */
    Predicate<PagePoint> hiddenWithTipAt(PagePoint tip) {
        List<Offset> offsets = offsetsFrom(tip);
        List<Offset> nearest = offsets.subList(0, Math.min(VIEWS_OF_A_WIRE, offsets.size()));
        return point -> isBehindSolid(point, offsets) || isBehindWire(point, nearest);
    }

    private List<Offset> offsetsFrom(PagePoint tip) {
        return views.stream()
                .map(view -> new Offset(view, view.tip.x() - tip.x(), view.tip.y() - tip.y(), view.tip.distanceTo(tip)))
                .sorted(Comparator.comparingDouble(Offset::length))
                .toList();
    }

    private boolean isBehindSolid(PagePoint point, List<Offset> offsets) {
        for (double scale = 1; scale <= mostMagnification; ) {
            double clearFor = clearance(point, offsets, scale);
            if (clearFor < 0) {
                return true;
            }
            scale += Math.max(MAGNIFICATION_STEP, clearFor);
        }
        return false;
    }

    /** By how much the magnification may grow while a view still shows the point clear. Negative if none does. */
    private static double clearance(PagePoint point, List<Offset> offsets, double scale) {
        for (Offset offset : offsets) {
            double x = point.x() + scale * offset.x;
            double y = point.y() + scale * offset.y;
            DistanceField hidden = offset.view.hidden;
            double clearPx = Math.min(
                    hidden.depthInArea(x, y), hidden.at(x, y) - MARGIN_PX - MARGIN_PER_PX_TRAVELLED * offset.length);
            if (clearPx > 0) {
                return clearPx / offset.length;
            }
        }
        return -1;
    }

    private static boolean isBehindWire(PagePoint point, List<Offset> nearest) {
        Offset closest = nearest.get(0);
        double clearPx = closest.view.hidden.at(point.x(), point.y()) - WIRE_MARGIN_PX;
        double first = Math.max(0, Math.floor(clearPx / Math.max(1, closest.length) / WIRE_MAGNIFICATION_STEP));
        for (double scale = first * WIRE_MAGNIFICATION_STEP;
                scale <= MOST_WIRE_MAGNIFICATION;
                scale += WIRE_MAGNIFICATION_STEP) {
            boolean alwaysHidden = true;
            boolean onceLoose = false;
            for (Offset offset : nearest) {
                double x = point.x() + scale * offset.x;
                double y = point.y() + scale * offset.y;
                if (offset.view.hidden.at(x, y) > WIRE_MARGIN_PX) {
                    alwaysHidden = false;
                    break;
                }
                onceLoose |= offset.view.loose.get().at(x, y) <= WIRE_MARGIN_PX;
            }
            if (alwaysHidden && onceLoose) {
                return true;
            }
        }
        return false;
    }
}
