package io.physiclaw.simulator.world;

/** The simulator's time, which is the board's: microseconds on the monotonic clock. */
public final class Micros {
    public static final long MILLISECOND = 1000;
    public static final long SECOND = 1000 * MILLISECOND;

    private static final long EPOCH_OFFSET = (System.currentTimeMillis() - now() / MILLISECOND) * MILLISECOND;

    private Micros() {}

    public static long now() {
        return System.nanoTime() / 1000;
    }

    public static long toEpochMillis(long micros) {
        return (micros + EPOCH_OFFSET) / MILLISECOND;
    }
}
