package io.physiclaw.orchestrator.geometry;

/** A point in a camera frame, in pixels from its top-left corner. */
public record CameraPixel(double x, double y) {
    public double distanceTo(CameraPixel other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
