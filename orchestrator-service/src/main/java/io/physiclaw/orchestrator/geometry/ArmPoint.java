package io.physiclaw.orchestrator.geometry;

/** In millimetres along the board's axes, from where the user put the tip for calibration. */
public record ArmPoint(double xMm, double yMm) {
    public ArmPoint plus(double dxMm, double dyMm) {
        return new ArmPoint(xMm + dxMm, yMm + dyMm);
    }

    public double distanceTo(ArmPoint other) {
        return Math.hypot(xMm - other.xMm, yMm - other.yMm);
    }
}
