package io.physiclaw.orchestrator.geometry;

public record FrameSize(int width, int height) {
    public boolean contains(CameraPixel pixel) {
        return pixel.x() >= 0 && pixel.y() >= 0 && pixel.x() < width && pixel.y() < height;
    }

    @Override
    public String toString() {
        return width + " x " + height;
    }
}
