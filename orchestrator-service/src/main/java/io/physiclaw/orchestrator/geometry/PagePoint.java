package io.physiclaw.orchestrator.geometry;

/** A point in the phone page's CSS pixels, from its viewport's top-left corner. The bars above it have negative y. */
public record PagePoint(double x, double y) {
    public double distanceTo(PagePoint other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }
}
