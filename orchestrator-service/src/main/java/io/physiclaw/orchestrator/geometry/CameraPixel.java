package io.physiclaw.orchestrator.geometry;

public record CameraPixel(double x, double y) {
    public double distanceTo(CameraPixel other) {
        return Math.hypot(x - other.x, y - other.y);
    }
}
