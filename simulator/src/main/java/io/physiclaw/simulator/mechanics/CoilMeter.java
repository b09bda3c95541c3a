package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Micros;

/** Watches the coil's current, which is what burns it. */
public final class CoilMeter {
    /** @param duty 0 to 1000 */
    public record Reading(int duty, long longestOnMs) {}

    private int duty;
    private long onSince;
    private long longestOn;

    void drive(int newDuty, long at) {
        longestOn = longestOnBy(at);
        if (duty == 0) {
            onSince = at;
        }
        duty = newDuty;
    }

    Reading read(long now) {
        return new Reading(duty, longestOnBy(now) / Micros.MILLISECOND);
    }

    private long longestOnBy(long now) {
        return duty == 0 ? longestOn : Math.max(longestOn, now - onSince);
    }
}
