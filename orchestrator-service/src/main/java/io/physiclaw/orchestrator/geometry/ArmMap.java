package io.physiclaw.orchestrator.geometry;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where to send the arm for the tip to land on a point of the page. Being affine, it covers axes that are turned,
 * swapped, mirrored, skewed or unequal.
 */
public record ArmMap(Plane xMm, Plane yMm) {
    /** Phones have about 6.2 CSS pixels to the millimetre, and tablets 5.2. */
    private static final double FEWEST_PIXELS_PER_MM = 3.5;

    private static final double MOST_PIXELS_PER_MM = 10;
    private static final double WORST_SKEW_DEGREES = 15;

    public record Landing(ArmPoint sentTo, PagePoint felt) {}

    /** By least squares. Needs three landings that are not in line. */
    public static ArmMap fit(List<Landing> landings) {
        return new ArmMap(
                Plane.fit(landings, Landing::felt, landing -> landing.sentTo().xMm()),
                Plane.fit(landings, Landing::felt, landing -> landing.sentTo().yMm()));
    }

    public ArmPoint toArm(PagePoint point) {
        return new ArmPoint(xMm.at(point), yMm.at(point));
    }

    public PagePoint toPage(ArmPoint point) {
        double x = point.xMm() - xMm.atOrigin();
        double y = point.yMm() - yMm.atOrigin();
        return new PagePoint(
                (x * yMm.perPixelDown() - y * xMm.perPixelDown()) / determinant(),
                (y * xMm.perPixelAcross() - x * yMm.perPixelAcross()) / determinant());
    }

    /** The map for a page whose points lie where this one's shifted points did. */
    public ArmMap after(Shift shift) {
        return new ArmMap(xMm.after(shift), yMm.after(shift));
    }

    public ArmMap less(ArmPoint offset) {
        return new ArmMap(xMm.plus(-offset.xMm()), yMm.plus(-offset.yMm()));
    }

    public double millimetresBetween(PagePoint from, PagePoint to) {
        return toArm(from).distanceTo(toArm(to));
    }

    public double pixelsPerMm() {
        return 1 / Math.sqrt(Math.abs(determinant()));
    }

    /** How far the arm's axes are from a right angle. */
    public double skewDegrees() {
        double dot = xMm.perPixelAcross() * yMm.perPixelAcross() + xMm.perPixelDown() * yMm.perPixelDown();
        return Math.toDegrees(Math.atan2(Math.abs(dot), Math.abs(determinant())));
    }

    /** Whether a working plotter over a real phone could have this map. */
    public boolean plausible() {
        return Stream.of(xMm, yMm)
                        .mapToDouble(axis -> 1 / Math.hypot(axis.perPixelAcross(), axis.perPixelDown()))
                        .allMatch(scale -> scale >= FEWEST_PIXELS_PER_MM && scale <= MOST_PIXELS_PER_MM)
                && skewDegrees() <= WORST_SKEW_DEGREES;
    }

    private double determinant() {
        return xMm.perPixelAcross() * yMm.perPixelDown() - xMm.perPixelDown() * yMm.perPixelAcross();
    }
}
