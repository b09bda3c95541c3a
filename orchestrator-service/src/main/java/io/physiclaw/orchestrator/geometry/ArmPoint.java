package io.physiclaw.orchestrator.geometry;

/** A position of the arm, in millimetres along the board's axes, from where the user put the tip for calibration. */
public record ArmPoint(double xMm, double yMm) {
    public ArmPoint plus(double dxMm, double dyMm) {
        return new ArmPoint(xMm + dxMm, yMm + dyMm);
    }

    public ArmPoint plus(ArmPoint offset) {
        return plus(offset.xMm, offset.yMm);
    }

    public ArmPoint minus(ArmPoint other) {
        return plus(-other.xMm, -other.yMm);
    }

    /** So far along the line to another point, but not past it. */
    public ArmPoint towards(ArmPoint other, double millimetres) {
        double distance = distanceTo(other);
        return millimetres >= distance
                ? other
                : plus((other.xMm - xMm) * millimetres / distance, (other.yMm - yMm) * millimetres / distance);
    }

    public double length() {
        return Math.hypot(xMm, yMm);
    }

    public double distanceTo(ArmPoint other) {
        return Math.hypot(xMm - other.xMm, yMm - other.yMm);
    }
}
