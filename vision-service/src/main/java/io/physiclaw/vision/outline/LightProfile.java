package io.physiclaw.vision.outline;

import java.util.function.DoubleUnaryOperator;

/**
 * The light along a line that leads outward across a possible edge.
 *
 * @param light by the distance outward, in pixels
 * @param point the pixels in one of the phone's points, which is the scale of its bezel and bars
 */
record LightProfile(DoubleUnaryOperator light, double point) {
    private static final double NEAR_POINTS = 2.5;
    private static final double FAR_POINTS = 6;
    private static final double FAINTEST_GREY_LEVELS = 1.5;

    /** How much light is lost here, beyond the slope of glare and bloom on both sides. Zero if it could be noise. */
    double fallAt(double distance) {
        return fall(distance, (slope(distance, -1) + slope(distance, 1)) / 2);
    }

    /** The same, but heedless of a status bar's text just inside. Too credulous to find edges, it can follow one. */
    double fallFromOutsideAt(double distance) {
        return fall(distance, slope(distance, 1));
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

    private double fall(double distance, double slope) {
        double outside = around(distance + NEAR_POINTS * point);
        double fall = around(distance - NEAR_POINTS * point) - outside - Math.max(0, slope) * 2 * NEAR_POINTS;
        return LinearImage.greyLevel(outside + fall) - LinearImage.greyLevel(outside) > FAINTEST_GREY_LEVELS ? fall : 0;
    }

    /** The light lost outward in each point, just inside (side -1) or outside (side 1). */
    private double slope(double distance, int side) {
        double lost = around(distance + side * NEAR_POINTS * point) - around(distance + side * FAR_POINTS * point);
        return side * lost / (FAR_POINTS - NEAR_POINTS);
    }

    private double around(double distance) {
        double spread = 0.7 * point;
        return (light.applyAsDouble(distance - spread)
                        + light.applyAsDouble(distance)
                        + light.applyAsDouble(distance + spread))
                / 3;
    }
}
