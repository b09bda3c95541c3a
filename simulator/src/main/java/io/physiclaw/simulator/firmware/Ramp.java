package io.physiclaw.simulator.firmware;

/** Speed over a straight run: up to a peak, level, and down again. Units are millimetres and seconds. */
record Ramp(double length, double entry, double peak, double exit, double acceleration) {
    static Ramp fastest(double length, double entry, double cruise, double exitLimit, double acceleration) {
        double exit = Math.min(exitLimit, reachable(entry, acceleration, length));
        double summit = Math.sqrt((entry * entry + exit * exit) / 2 + acceleration * length);
        return new Ramp(length, entry, Math.max(entry, Math.min(cruise, summit)), exit, acceleration);
    }

    /** Ends at rest, or sooner if the room runs out. */
    static Ramp braking(double room, double entry, double acceleration) {
        double needed = entry * entry / (2 * acceleration);
        return needed <= room
                ? new Ramp(needed, entry, entry, 0, acceleration)
                : new Ramp(room, entry, entry, reachable(entry, -acceleration, room), acceleration);
    }

    static double reachable(double speed, double acceleration, double distance) {
        return Math.sqrt(Math.max(0, speed * speed + 2 * acceleration * distance));
    }

    double seconds() {
        double sloped = rising() * (entry + peak) / 2 + falling() * (peak + exit) / 2;
        return rising() + falling() + (length > sloped ? (length - sloped) / peak : 0);
    }

    double speedAt(double time) {
        return Math.min(peak, Math.min(entry + acceleration * time, exit + acceleration * (seconds() - time)));
    }

    double distanceAt(double time) {
        double rise = Math.min(time, rising());
        double fall = Math.max(0, time - (seconds() - falling()));
        return rise * (entry + acceleration * rise / 2) + (time - rise) * peak - acceleration * fall * fall / 2;
    }

    private double rising() {
        return (peak - entry) / acceleration;
    }

    private double falling() {
        return (peak - exit) / acceleration;
    }
}
