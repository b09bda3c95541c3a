package io.physiclaw.simulator.ui;

/** Points (dp on Android) from the screen's top left. */
public record Point(double x, double y) {
    public double distanceTo(Point other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
