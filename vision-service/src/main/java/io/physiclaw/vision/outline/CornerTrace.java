package io.physiclaw.vision.outline;

import java.util.stream.IntStream;
import org.opencv.core.Rect;

/**
 * Follows a top or bottom edge round a corner to a side of the display, and along that to the viewport. Only the display's own edge gets there with the
 * light falling off all the way: the phone's rim passes outside, a notch or a button ends short, and the desk's grain is cut off by the bezel.
 *
 * @param x where the side and the edge would meet if the corner were sharp
 * @param outwardX 1 at a right corner, -1 at a left one
 * @param outwardY 1 at a bottom corner, -1 at a top one
 */
record CornerTrace(LinearImage light, double point, double x, double y, int outwardX, int outwardY, Rect viewport) {
    private static final int LARGEST_RADIUS_POINTS = 70;
    private static final double PIECE_POINTS = 10;
    private static final double SHARE_OF_FALL = 0.35;

    /** @param fall the light lost at the fainter of the two edges */
    boolean joins(double fall) {
        return IntStream.rangeClosed(0, LARGEST_RADIUS_POINTS)
                .anyMatch(radius -> fallsAllRound(radius * point, SHARE_OF_FALL * fall));
    }

    private boolean fallsAllRound(double radius, double leastFall) {
        double straight = 2 * PIECE_POINTS * point;
        double toViewport = outwardY < 0 ? viewport.y - y : y - viewport.br().y;
        double length = straight + radius * Math.PI / 2 + Math.max(straight, toViewport - radius);
        int pieces = (int) Math.round(length / (PIECE_POINTS * point));
        double piece = length / pieces;
        return IntStream.range(0, pieces)
                .mapToObj(index -> across(radius, index * piece - straight, piece))
                .allMatch(profile -> profile.fallFromOutsideAt(0) > leastFall);
    }

    private LightProfile across(double radius, double from, double length) {
        int samples = (int) Math.ceil(length);
        return new LightProfile(
                outward -> IntStream.range(0, samples)
                        .mapToDouble(i -> lightAt(radius, from + length * (i + 0.5) / samples, outward))
                        .average()
                        .orElseThrow(),
                point);
    }

    /** @param along the way from where the edge starts to bend; negative before that */
    private double lightAt(double radius, double along, double outward) {
        double arc = radius * Math.PI / 2;
        double angle = along <= 0 ? 0 : Math.min(along / radius, Math.PI / 2);
        double dx = Math.min(along, 0) - radius + (radius + outward) * Math.sin(angle);
        double dy = Math.min(arc - along, 0) - radius + (radius + outward) * Math.cos(angle);
        return light.at(x + outwardX * dx, y + outwardY * dy);
    }
}
