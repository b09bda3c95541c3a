package io.physiclaw.vision.landmark;

/**
 * A point on an edge, in pixels from its shape's origin. {@code cos} and {@code sin} are of twice the angle of its
 * normal, scaled by how clear it is.
 */
public record Edge(float x, float y, float cos, float sin) {
    float weight() {
        return cos * cos + sin * sin;
    }

    Edge turned(double radians) {
        double c = Math.cos(radians);
        double s = Math.sin(radians);
        double c2 = c * c - s * s;
        double s2 = 2 * c * s;
        return new Edge((float) (x * c - y * s), (float) (x * s + y * c), (float) (cos * c2 - sin * s2), (float)
                (cos * s2 + sin * c2));
    }
}
