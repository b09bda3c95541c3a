package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Point3;
import io.physiclaw.simulator.world.TablePoint;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;

/** Takes points between the table and the frame. */
public final class Projection {
    private static final double CORNER_RADIUS_SQUARED =
            (Optics.WIDTH * Optics.WIDTH + Optics.HEIGHT * Optics.HEIGHT) / 4.0;
    /** Far outside the frame the distortion's polynomial would fold points back in. */
    private static final double LARGEST_RADIUS_SQUARED = 1.5;

    private static final int UNDISTORTING_STEPS = 5;
    private static final double LONGEST_STRAIGHT_MM = 4;
    private static final double FLATNESS_MM = 0.02;

    /** In the table's axes, with z running down into the glass. */
    private record Vector(double x, double y, double z) {
        double dot(Vector other) {
            return x * other.x + y * other.y + z * other.z;
        }
    }

    private final Optics optics;
    private final Vector right;
    private final Vector down;
    private final Vector ahead;
    private final Vector eye;

    public Projection(Optics optics) {
        this.optics = optics;
        right = mounted(optics, 1, 0, 0);
        down = mounted(optics, 0, 1, 0);
        ahead = mounted(optics, 0, 0, 1);
        double distance = optics.distanceMm();
        eye = new Vector(
                optics.aim().x() - distance * ahead.x, optics.aim().y() - distance * ahead.y, -distance * ahead.z);
    }

    /** @param heightMm above the glass */
    public Point2D toPixel(TablePoint point, double heightMm) {
        var ray = new Vector(point.x() - eye.x, point.y() - eye.y, -heightMm - eye.z);
        double x = optics.focalPx() * ray.dot(right) / ray.dot(ahead);
        double y = optics.focalPx() * ray.dot(down) / ray.dot(ahead);
        double stretch = stretchAt(x * x + y * y);
        return new Point2D.Double(optics.centreX() + x * stretch, optics.centreY() + y * stretch);
    }

    Point2D toPixel(Point3 point) {
        return toPixel(point.plan(), point.z());
    }

    Point3 eye() {
        return new Point3(eye.x, eye.y, -eye.z);
    }

    /** On the glass, in the middle of the frame. */
    double pixelsPerMm() {
        return optics.focalPx() / optics.distanceMm();
    }

    /** The point in the plane of the glass that a pixel sees. */
    public TablePoint toTable(double pixelX, double pixelY) {
        return toTable(pixelX, pixelY, 0);
    }

    TablePoint toTable(double pixelX, double pixelY, double heightMm) {
        double x = pixelX - optics.centreX();
        double y = pixelY - optics.centreY();
        double stretch = 1;
        for (int i = 0; i < UNDISTORTING_STEPS; i++) {
            stretch = stretchAt((x * x + y * y) / (stretch * stretch));
        }
        double focal = optics.focalPx() * stretch;
        double reach = (-heightMm - eye.z) / (x * right.z + y * down.z + focal * ahead.z);
        return new TablePoint(
                eye.x + reach * (x * right.x + y * down.x + focal * ahead.x),
                eye.y + reach * (x * right.y + y * down.y + focal * ahead.y));
    }

    /** A flat shape, which {@code toTable} lays on the table, with its edges bent by the lens. */
    Shape outline(Shape shape, AffineTransform toTable, double heightMm) {
        var outline = new Path2D.Double();
        var coordinates = new double[6];
        var from = new TablePoint(0, 0);
        for (PathIterator path = shape.getPathIterator(toTable, FLATNESS_MM); !path.isDone(); path.next()) {
            int segment = path.currentSegment(coordinates);
            var to = new TablePoint(coordinates[0], coordinates[1]);
            if (segment == PathIterator.SEG_MOVETO) {
                Point2D pixel = toPixel(to, heightMm);
                outline.moveTo(pixel.getX(), pixel.getY());
            } else if (segment == PathIterator.SEG_LINETO) {
                trace(outline, from, to, heightMm);
            }
            from = to;
        }
        return outline;
    }

    private void trace(Path2D outline, TablePoint from, TablePoint to, double heightMm) {
        if (from.distanceTo(to) > LONGEST_STRAIGHT_MM) {
            var middle = new TablePoint((from.x() + to.x()) / 2, (from.y() + to.y()) / 2);
            trace(outline, from, middle, heightMm);
            trace(outline, middle, to, heightMm);
        } else {
            Point2D pixel = toPixel(to, heightMm);
            outline.lineTo(pixel.getX(), pixel.getY());
        }
    }

    private double stretchAt(double radiusSquaredPx) {
        double squared = Math.min(LARGEST_RADIUS_SQUARED, radiusSquaredPx / CORNER_RADIUS_SQUARED);
        return 1 + squared * (optics.k1() + squared * optics.k2());
    }

    private static Vector mounted(Optics optics, double x, double y, double z) {
        TablePoint yawed = new TablePoint(z, x).turned(optics.yawDegrees());
        TablePoint pitched = new TablePoint(y, yawed.x()).turned(optics.pitchDegrees());
        TablePoint turned = new TablePoint(yawed.y(), pitched.x()).turned(optics.turnDegrees());
        return new Vector(turned.x(), turned.y(), pitched.y());
    }
}
