package io.physiclaw.arm.grbl;

/** A place or a displacement along the board's axes, in millimetres. It is kept to the micrometres that G-code gets. */
public record Point(double x, double y) {
    public Point {
        x = Math.rint(x * 1000) / 1000 + 0.0;
        y = Math.rint(y * 1000) / 1000 + 0.0;
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public double length() {
        return Math.hypot(x, y);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ") mm";
    }
}
