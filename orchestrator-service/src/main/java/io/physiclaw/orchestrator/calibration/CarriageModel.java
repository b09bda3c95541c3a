package io.physiclaw.orchestrator.calibration;

import static com.google.common.base.Preconditions.checkArgument;

import io.physiclaw.orchestrator.geometry.ArmMap;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.Shift;
import java.util.function.Predicate;

/**
 * The model by which the camera recognises the carriage. Its views keep the page coordinates in which they were
 * learned.
 *
 * @param map from where the tip appears among the views to where the arm then is
 * @param toPage from the views to the page as it lies now
 * @param errorMm the worst miss at the places where it was proved
 */
public record CarriageModel(CarriageViews views, ArmMap map, Shift toPage, double errorMm) {
    public static final double WORST_ERROR_MM = 0.5;

    private static final double LEAST_OF_ITS_LOOK = 0.5;
    private static final double LEAST_OF_ANY_LOOK = 0.35;

    public CarriageModel {
        checkArgument(errorMm >= 0 && errorMm <= WORST_ERROR_MM, "the carriage's map is too rough");
    }

    /** A smaller miss may be the camera's own, and must not overrule the count of steps. */
    public double toleranceMm() {
        return Math.max(WORST_ERROR_MM, 1.5 * errorMm);
    }

    /** Standing above the glass, the carriage leaves the picture before the tip would. */
    public boolean inViewAt(GlassProjection projection, ArmPoint place) {
        PagePoint tip = map.toPage(place);
        int edges = StoredTemplate.edgesOf(views.nearestTo(tip).look()).size();
        return edgesInViewAt(projection, tip)
                > Math.max(LEAST_OF_ITS_LOOK * edges, LEAST_OF_ANY_LOOK * views.mostEdges());
    }

    long edgesInViewAt(GlassProjection projection, PagePoint tip) {
        CarriageView view = views.nearestTo(tip);
        CameraMap camera = projection.camera().after(toPage);
        return StoredTemplate.edgesOf(view.look()).stream()
                .map(edge -> camera.toPixel(projection.placeOf(edge, view.tip(), tip)))
                .filter(camera.frame()::contains)
                .count();
    }

    /** The points of the page that the machine may hide. */
    public Predicate<PagePoint> hiddenAt(ArmPoint place) {
        Predicate<PagePoint> hidden = views.hull().hiddenWithTipAt(map.toPage(place));
        Shift toViews = toPage.inverse();
        return point -> hidden.test(toViews.of(point));
    }

    public CarriageModel afterPhoneMoved(Shift shift) {
        return new CarriageModel(views, map, shift.inverse().after(toPage), errorMm);
    }

    /** From its new place over the page, the camera sees the machine as it used to see one that stood as far back. */
    public CarriageModel afterCameraSlid(PagePoint from, PagePoint to) {
        PagePoint start = toPage.inverse().of(from);
        PagePoint end = toPage.inverse().of(to);
        var slide = new Shift(toPage.about(), 0, end.x() - start.x(), end.y() - start.y());
        return new CarriageModel(views, map.after(slide), toPage.after(slide), errorMm);
    }

    public CarriageModel less(ArmPoint error) {
        return new CarriageModel(views, map.less(error), toPage, errorMm);
    }
}
