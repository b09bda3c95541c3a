package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Micros;
import java.util.ArrayList;
import java.util.List;

/** Watches the coil's current, which is what burns it. */
public final class CoilMeter {
    /** @param duty 0 to 1000 */
    public record Reading(int duty, long longestOnMs) {}

    private final List<Traces.Stretch> pulses = new ArrayList<>();
    private int duty;
    private long onSince;
    private long longestOn;

    void drive(int newDuty, long at) {
        longestOn = longestOnBy(at);
        if (duty == 0) {
            onSince = at;
        } else if (newDuty == 0) {
            pulses.add(Traces.Stretch.ofMicros(onSince, at));
        }
        duty = newDuty;
    }

    Reading read(long now) {
        return new Reading(duty, longestOnBy(now) / Micros.MILLISECOND);
    }

    List<Traces.Stretch> pulses(long now) {
        List<Traces.Stretch> all = new ArrayList<>(pulses);
        if (duty > 0) {
            all.add(Traces.Stretch.ofMicros(onSince, now));
        }
        return all;
    }

    long onFor(long now) {
        return duty == 0 ? 0 : now - onSince;
    }

    private long longestOnBy(long now) {
        return Math.max(longestOn, onFor(now));
    }
}
