package io.physiclaw.orchestrator.rig;

import java.time.Duration;

/** How fast the board drives each motor. */
public record Dynamics(double speedMmPerS, double accelerationMmPerS2) {
    /** From rest to rest, along one motor's axis. */
    public Duration timeToMove(double millimetres) {
        double speed = Math.min(speedMmPerS, Math.sqrt(millimetres * accelerationMmPerS2));
        return Duration.ofMillis(Math.round(1000 * (millimetres / speed + speed / accelerationMmPerS2)));
    }
}
