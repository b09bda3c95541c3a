package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Micros;
import java.util.List;

/**
 * All that the mechanics have done and suffered, oldest first. Times are since the epoch.
 *
 * @param pulses of the coil; the last may still be going on
 * @param hits each from when the carriage set off until it met the frame
 * @param shiftsAtMs when the carriage, the phone or the camera was moved behind the board's back
 */
public record Traces(
        List<Touch> touches,
        List<Mishap> mishaps,
        List<Stretch> pulses,
        boolean coilOn,
        List<Stretch> hits,
        List<Long> shiftsAtMs) {
    public record Stretch(long fromMs, long toMs) {
        static Stretch ofMicros(long from, long to) {
            return new Stretch(Micros.toEpochMillis(from), Micros.toEpochMillis(to));
        }

        public long ms() {
            return toMs - fromMs;
        }

        public boolean holds(long ms) {
            return fromMs <= ms && ms <= toMs;
        }

        public boolean overlaps(Stretch other) {
            return fromMs <= other.toMs && other.fromMs <= toMs;
        }
    }
}
