package io.physiclaw.vision.landmark;

/** A shape as it looked with its origin at one place. A solid looks different from place to place. */
public record PlacedShape(Shape shape, double x, double y) {
    double squaredDistanceTo(double otherX, double otherY) {
        return (x - otherX) * (x - otherX) + (y - otherY) * (y - otherY);
    }
}
