package io.physiclaw.arm.stroke;

import io.physiclaw.arm.grbl.Point;
import java.util.List;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Where the carriage may go. It is convex, so a straight move between two points inside it stays inside. */
public final class Travel {
    private static final GeometryFactory GEOMETRY = new GeometryFactory();
    /** Points are rounded to micrometres, which must not push one on the edge over it. */
    private static final double ROUNDING_MM = 0.002;

    private final Geometry hull;
    private final double marginMm;

    public Travel(List<Point> points, double marginMm) {
        RangeCheck.require("The number of points in the travel", points.size(), 1, 10_000);
        RangeCheck.require("margin_mm", marginMm, 0, 500);
        points.forEach(RangeCheck::require);
        Coordinate[] corners = points.stream().map(Travel::coordinate).toArray(Coordinate[]::new);
        this.hull = new ConvexHull(corners, GEOMETRY).getConvexHull();
        this.marginMm = marginMm;
    }

    void requireInside(Point point) {
        double beyond = hull.distance(GEOMETRY.createPoint(coordinate(point))) - marginMm;
        if (beyond > ROUNDING_MM) {
            throw new StrokeRefusal(
                    StrokeRefusal.Reason.OUTSIDE_TRAVEL,
                    "%s is %.2f mm outside the arm's travel, so nothing moved. Aim at the screen, or calibrate again."
                            .formatted(point, beyond));
        }
    }

    private static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }
}
