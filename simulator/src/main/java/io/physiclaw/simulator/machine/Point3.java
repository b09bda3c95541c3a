package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.TablePoint;

/** In millimetres, with z the height above the glass. */
public record Point3(double x, double y, double z) {
    public static Point3 above(TablePoint point, double z) {
        return new Point3(point.x(), point.y(), z);
    }

    public TablePoint plan() {
        return new TablePoint(x, y);
    }

    public Point3 plus(double dx, double dy, double dz) {
        return new Point3(x + dx, y + dy, z + dz);
    }

    public Point3 towards(Point3 other, double share) {
        return plus((other.x - x) * share, (other.y - y) * share, (other.z - z) * share);
    }

    public double distanceTo(Point3 other) {
        return Math.hypot(plan().distanceTo(other.plan()), z - other.z);
    }
}
