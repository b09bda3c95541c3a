package io.physiclaw.arm.app;

/** Kills the service at each line that {@link KillIT} leaves out. */
class KillCheck extends KillIT {
    @Override
    boolean killsAt(String line) {
        return !super.killsAt(line);
    }
}
