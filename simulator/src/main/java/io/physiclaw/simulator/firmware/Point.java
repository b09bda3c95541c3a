package io.physiclaw.simulator.firmware;

/** A place or a displacement, in millimetres. */
record Point(double x, double y) {
    static final Point ZERO = new Point(0, 0);
    static final double MM_PER_INCH = 25.4;

    Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    double dot(Point other) {
        return x * other.x + y * other.y;
    }

    double length() {
        return Math.sqrt(dot(this));
    }
}
