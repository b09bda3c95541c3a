package io.physiclaw.simulator.camera;

import com.google.common.collect.Lists;
import io.physiclaw.simulator.machine.Point3;
import io.physiclaw.simulator.machine.Prism;
import io.physiclaw.simulator.machine.Solid;
import io.physiclaw.simulator.machine.Tube;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The outlines of solids from above, for the camera or for a lamp. All run clockwise, so that those of one solid can be
 * filled together with no seam.
 */
record Perspective(Function<Point3, Point2D> toPixel) {
    /** The lens bends longer lines. */
    private static final double LONGEST_STRAIGHT_MM = 6;

    record Side(Shape outline, TablePoint outwards) {}

    Shape silhouette(Solid solid) {
        if (solid instanceof Prism prism) {
            return joined(top(prism), sides(prism));
        }
        return strip((Tube) solid, 1);
    }

    static Shape joined(Shape top, List<Side> sides) {
        var whole = new Path2D.Double(top);
        sides.forEach(side -> whole.append(side.outline, false));
        return whole;
    }

    Shape top(Prism prism) {
        var top = new Path2D.Double();
        for (List<TablePoint> ring : prism.rings()) {
            List<Point3> corners = new ArrayList<>(Lists.transform(ring, corner -> Point3.above(corner, prism.top())));
            corners.add(corners.get(0));
            top.append(polygon(pixelsAlong(corners)), false);
        }
        return top;
    }

    /** Those that face the viewer. */
    List<Side> sides(Prism prism) {
        List<Side> sides = new ArrayList<>();
        for (List<TablePoint> ring : prism.top() > prism.bottom() ? prism.rings() : List.<List<TablePoint>>of()) {
            for (int i = 0; i < ring.size(); i++) {
                TablePoint from = ring.get(i);
                TablePoint to = ring.get((i + 1) % ring.size());
                List<Point2D> face =
                        pixelsAlong(List.of(Point3.above(to, prism.top()), Point3.above(from, prism.top())));
                face.addAll(pixelsAlong(List.of(Point3.above(from, prism.bottom()), Point3.above(to, prism.bottom()))));
                if (isClockwise(face)) {
                    double length = from.distanceTo(to);
                    var outwards = new TablePoint((to.y() - from.y()) / length, (from.x() - to.x()) / length);
                    sides.add(new Side(polygon(face), outwards));
                }
            }
        }
        return sides;
    }

    /** @param share of the tube's width, about its middle */
    Shape strip(Tube tube, double share) {
        var strip = new Path2D.Double();
        List<Point3> path = divided(tube.path());
        List<Point2D> centres = path.stream().map(toPixel).toList();
        List<Point2D> left = new ArrayList<>();
        List<Point2D> right = new ArrayList<>();
        int last = path.size() - 1;
        for (int i = 0; i <= last; i++) {
            Point2D centre = centres.get(i);
            double radius = centre.distance(toPixel.apply(path.get(i).plus(share * tube.diameter() / 2, 0, 0)));
            Point2D before = centres.get(Math.max(0, i - 1));
            Point2D after = centres.get(Math.min(last, i + 1));
            double heading = Math.atan2(after.getY() - before.getY(), after.getX() - before.getX());
            double dx = radius * Math.sin(heading);
            double dy = -radius * Math.cos(heading);
            left.add(new Point2D.Double(centre.getX() + dx, centre.getY() + dy));
            right.add(new Point2D.Double(centre.getX() - dx, centre.getY() - dy));
            // Where it points at the viewer, its edges say little about its outline.
            if (i == 0 || i == last || before.distance(after) < radius) {
                strip.append(
                        new Ellipse2D.Double(centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius),
                        false);
            }
        }
        for (int i = 0; i < last; i++) {
            List<Point2D> piece = List.of(left.get(i), left.get(i + 1), right.get(i + 1), right.get(i));
            strip.append(polygon(isClockwise(piece) ? piece : Lists.reverse(piece)), false);
        }
        return strip;
    }

    private List<Point2D> pixelsAlong(List<Point3> corners) {
        return new ArrayList<>(Lists.transform(divided(corners), toPixel::apply));
    }

    private static List<Point3> divided(List<Point3> corners) {
        List<Point3> points = new ArrayList<>(List.of(corners.get(0)));
        for (int i = 1; i < corners.size(); i++) {
            Point3 from = corners.get(i - 1);
            double steps = Math.ceil(from.distanceTo(corners.get(i)) / LONGEST_STRAIGHT_MM);
            for (int step = 1; step <= steps; step++) {
                points.add(from.towards(corners.get(i), step / steps));
            }
        }
        return points;
    }

    private static boolean isClockwise(List<Point2D> corners) {
        double area = 0;
        Point2D from = corners.get(corners.size() - 1);
        for (Point2D to : corners) {
            area += from.getX() * to.getY() - to.getX() * from.getY();
            from = to;
        }
        return area > 0;
    }

    private static Shape polygon(List<Point2D> corners) {
        var polygon = new Path2D.Double(Path2D.WIND_NON_ZERO, corners.size() + 1);
        polygon.moveTo(corners.get(0).getX(), corners.get(0).getY());
        corners.subList(1, corners.size()).forEach(corner -> polygon.lineTo(corner.getX(), corner.getY()));
        polygon.closePath();
        return polygon;
    }
}
