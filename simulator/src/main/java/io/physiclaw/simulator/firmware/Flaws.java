package io.physiclaw.simulator.firmware;

import java.util.SplittableRandom;

/**
 * The ways in which one healthy board differs from another.
 *
 * @param rebootsOnConnect otherwise a host gets no banner, and finds the modes, alarm and coil as they were left
 * @param keepsOldOffset a G54 offset that an earlier owner stored
 * @param noiseSeed decides what a faulty cable does
 */
public record Flaws(
        boolean rebootsOnConnect,
        boolean fragmentsReplies,
        boolean keepsOldOffset,
        boolean reportsWorkPosition,
        long noiseSeed) {
    public static final Flaws NONE = new Flaws(false, false, false, false, 0);
    public static final Flaws ALL = new Flaws(true, true, true, true, 0);

    public static Flaws drawnFrom(long seed) {
        var random = new SplittableRandom(seed);
        return new Flaws(random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), random.nextBoolean(), seed);
    }
}
