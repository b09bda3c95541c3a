package io.physiclaw.vision.landmark;

/**
 * A point on an edge, in pixels from its shape's origin. {@code cos} and {@code sin} are of twice the angle of its
 * normal, scaled by how clear it is.
 *
 * @param parallax being above the glass, the edge shifts by this share more than the origin does
 * @param outline it was seen against the lit screen, and so shows even in a dark room
 */
public record Edge(float x, float y, float cos, float sin, float parallax, boolean outline) {
    float weight() {
        return cos * cos + sin * sin;
    }

    double normalRadians() {
        return Math.atan2(sin, cos) / 2;
    }

    Edge withParallax(double share) {
        return new Edge(x, y, cos, sin, (float) share, outline);
    }

    Edge asOutline(boolean against) {
        return new Edge(x, y, cos, sin, parallax, against);
    }

    Edge turned(double radians) {
        double c = Math.cos(radians);
        double s = Math.sin(radians);
        double c2 = c * c - s * s;
        double s2 = 2 * c * s;
        return new Edge(
                (float) (x * c - y * s),
                (float) (x * s + y * c),
                (float) (cos * c2 - sin * s2),
                (float) (cos * s2 + sin * c2),
                parallax,
                outline);
    }
}
