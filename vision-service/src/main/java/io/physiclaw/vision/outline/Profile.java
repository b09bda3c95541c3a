package io.physiclaw.vision.outline;

import java.util.function.DoubleUnaryOperator;

/**
 * The light along a line that leads outward across a possible edge.
 *
 * @param light by the distance outward, in pixels
 * @param point the pixels in one of the phone's points, which is the scale of its bezel and bars
 */
record Profile(DoubleUnaryOperator light, double point) {
    private static final double NEAR_POINTS = 2.5;
    private static final double FAR_POINTS = 6;
    private static final double FAINTEST_GREY_LEVELS = 1.5;

    /** How much light is lost here, beyond the gentle slope of glare and bloom. Zero if it could be noise. */
    double fallAt(double distance) {
        double outside = around(distance + NEAR_POINTS * point);
        double near = around(distance - NEAR_POINTS * point) - outside;
        double far = around(distance - FAR_POINTS * point) - around(distance + FAR_POINTS * point);
        double fall = near - Math.max(0, far - near) * NEAR_POINTS / (FAR_POINTS - NEAR_POINTS);
        return Light.greyLevel(outside + fall) - Light.greyLevel(outside) > FAINTEST_GREY_LEVELS ? fall : 0;
    }

    /** Where a sharp step would let through as much light as the blurred one near this distance. */
    double edgeNear(double distance) {
        int samples = 16;
        double reach = NEAR_POINTS * point;
        double edge = distance;
        for (int pass = 0; pass < 3; pass++) {
            double inside = around(edge - reach);
            double outside = around(edge + reach);
            double mean = 0;
            for (int i = 0; i < samples; i++) {
                mean += light.applyAsDouble(edge - reach + 2 * reach * (i + 0.5) / samples) / samples;
            }
            edge += 2 * reach * ((mean - outside) / (inside - outside) - 0.5);
        }
        return edge;
    }

    private double around(double distance) {
        double spread = 0.7 * point;
        return (light.applyAsDouble(distance - spread)
                        + light.applyAsDouble(distance)
                        + light.applyAsDouble(distance + spread))
                / 3;
    }
}
