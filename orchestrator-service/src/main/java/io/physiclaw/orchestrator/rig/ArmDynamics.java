package io.physiclaw.orchestrator.rig;

import java.time.Duration;

/** How fast the board drives each motor. */
public record ArmDynamics(double speedMmPerS, double accelerationMmPerS2) {
    /** From rest to rest, along one motor's axis. */
    public Duration timeToMove(double millimetres) {
        return timeToStop(millimetres / 2).multipliedBy(2);
    }

    /** For the last millimetres of a longer move. */
    public Duration timeToStop(double millimetres) {
        double speed = Math.min(speedMmPerS, Math.sqrt(2 * millimetres * accelerationMmPerS2));
        double brakingMm = speed * speed / accelerationMmPerS2 / 2;
        return Duration.ofMillis(
                Math.round(1000 * (speed / accelerationMmPerS2 + (millimetres - brakingMm) / speedMmPerS)));
    }
}
