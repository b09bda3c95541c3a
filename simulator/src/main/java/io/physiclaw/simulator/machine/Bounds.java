package io.physiclaw.simulator.machine;

import java.util.List;

/** The smallest box along the table's axes that holds a solid. */
public record Bounds(Point3 least, Point3 most) {
    private static final double TOUCHING_MM = 0.01;

    static Bounds around(List<Point3> points, double margin) {
        Point3 least = points.get(0);
        Point3 most = least;
        for (Point3 p : points) {
            least = new Point3(Math.min(least.x(), p.x()), Math.min(least.y(), p.y()), Math.min(least.z(), p.z()));
            most = new Point3(Math.max(most.x(), p.x()), Math.max(most.y(), p.y()), Math.max(most.z(), p.z()));
        }
        return new Bounds(least.plus(-margin, -margin, -margin), most.plus(margin, margin, margin));
    }

    public Point3 middle() {
        return least.towards(most, 0.5);
    }

    /** Of two boxes that cut into each other, the taller is taken to be in front. */
    public boolean mayHide(Bounds other, Point3 eye) {
        if (other.isShieldedFrom(this, eye)) {
            return false;
        }
        return isShieldedFrom(other, eye) || most.z() > other.most.z();
    }

    /** Whether a plane has this box and the eye on one side, and the other box on the other. */
    private boolean isShieldedFrom(Bounds other, Point3 eye) {
        return apart(least.x(), most.x(), eye.x(), other.least.x(), other.most.x())
                || apart(least.y(), most.y(), eye.y(), other.least.y(), other.most.y())
                || apart(least.z(), most.z(), eye.z(), other.least.z(), other.most.z());
    }

    private static boolean apart(double from, double to, double eye, double otherFrom, double otherTo) {
        return Math.min(from, eye) >= otherTo - TOUCHING_MM || Math.max(to, eye) <= otherFrom + TOUCHING_MM;
    }
}
