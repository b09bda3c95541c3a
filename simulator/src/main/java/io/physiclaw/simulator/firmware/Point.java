package io.physiclaw.simulator.firmware;

/** A place or a displacement, in millimetres. */
record Point(double x, double y, double z) {
    static final Point ZERO = new Point(0, 0);
    static final double MM_PER_INCH = 25.4;

    Point(double x, double y) {
        this(x, y, 0);
    }

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y, z + other.z);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y, z - other.z);
    }

    Point times(double factor) {
        return new Point(x * factor, y * factor, z * factor);
    }

    double dot(Point other) {
        return x * other.x + y * other.y + z * other.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
