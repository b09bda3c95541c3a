package io.physiclaw.orchestrator.geometry;

/** A clockwise rotation of the page about a point, followed by a translation. */
public record Shift(PagePoint about, double degrees, double acrossPx, double downPx) {
    public static Shift none(PagePoint about) {
        return new Shift(about, 0, 0, 0);
    }

    public Shift inverse() {
        return new Shift(about, -degrees, 0, 0).after(new Shift(about, 0, -acrossPx, -downPx));
    }

    public PagePoint of(PagePoint point) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        double x = point.x() - about.x();
        double y = point.y() - about.y();
        return new PagePoint(about.x() + x * cos - y * sin + acrossPx, about.y() + x * sin + y * cos + downPx);
    }

    /** The furthest that any point of an area moves. */
    public double reachPxOver(PageRect area) {
        return area.corners().stream()
                .mapToDouble(corner -> corner.distanceTo(of(corner)))
                .max()
                .orElseThrow();
    }

    public double slidePx() {
        return Math.hypot(acrossPx, downPx);
    }

    /** This shift, applied to what an earlier one gives. */
    public Shift after(Shift earlier) {
        PagePoint moved = of(earlier.of(about));
        return new Shift(about, degrees + earlier.degrees, moved.x() - about.x(), moved.y() - about.y());
    }
}
