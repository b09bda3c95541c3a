package io.physiclaw.simulator.world;

/** Millimetres from a corner of the carriage's travel. Seen from above, x runs right and y down. */
public record TablePoint(double x, double y) {
    public static final TablePoint FAR_CORNER = new TablePoint(110, 200);

    public static TablePoint polar(double length, double radians) {
        return new TablePoint(length * Math.cos(radians), length * Math.sin(radians));
    }

    public TablePoint plus(TablePoint other) {
        return new TablePoint(x + other.x, y + other.y);
    }

    public TablePoint minus(TablePoint other) {
        return new TablePoint(x - other.x, y - other.y);
    }

    public TablePoint turned(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new TablePoint(x * cos - y * sin, x * sin + y * cos);
    }

    public double distanceTo(TablePoint other) {
        return Math.hypot(x - other.x, y - other.y);
    }

    public TablePoint withinTravel() {
        return new TablePoint(Math.max(0, Math.min(FAR_CORNER.x, x)), Math.max(0, Math.min(FAR_CORNER.y, y)));
    }
}
