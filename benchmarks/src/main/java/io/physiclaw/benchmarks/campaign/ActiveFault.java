package io.physiclaw.benchmarks.campaign;

import io.physiclaw.simulator.mechanics.Traces.Stretch;
import java.util.Random;

/** One trouble, from when it strikes until it is cleared. */
final class ActiveFault {
    private static final int LATEST_ONSET_MS = 6000;
    private static final int LONGEST_MS = 6000;

    final FaultSpec trouble;
    private final int onsetMs;
    private final int lastingMs;
    private volatile long fromMs = Long.MAX_VALUE;
    private volatile long toMs = Long.MAX_VALUE;

    /** A fifth strike before the call starts. */
    ActiveFault(FaultSpec trouble, Random chance) {
        this.trouble = trouble;
        onsetMs = Math.max(0, chance.nextInt(-LATEST_ONSET_MS / 4, LATEST_ONSET_MS));
        lastingMs = chance.nextInt(LONGEST_MS);
    }

    void cast(RigUnderTest ground) {
        ground.after(onsetMs, () -> {
            fromMs = ground.nowMs();
            ground.faults().inject(trouble.name());
            ground.after(lastingMs, () -> {
                ground.faults().clear(trouble.name());
                toMs = ground.nowMs();
            });
        });
    }

    boolean isOver() {
        return toMs != Long.MAX_VALUE;
    }

    Stretch when() {
        return new Stretch(fromMs, toMs);
    }

    @Override
    public String toString() {
        return "%s from %d ms for %d".formatted(trouble.name(), onsetMs, lastingMs);
    }
}
