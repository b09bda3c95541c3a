package io.physiclaw.vision.image;

/** A point, in fractions of an image. */
public record Spot(double x, double y) {
    public double distanceTo(Spot other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
