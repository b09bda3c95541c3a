package io.physiclaw.benchmarks.campaign;

import io.physiclaw.simulator.mechanics.Traces.Stretch;
import java.util.Random;

/** One fault, from when it strikes until it is cleared. */
final class ActiveFault {
    private static final int LATEST_ONSET_MS = 6000;
    private static final int LONGEST_MS = 6000;

    final FaultSpec spec;
    private final int onsetMs;
    private final int lastingMs;
    private volatile long fromMs = Long.MAX_VALUE;
    private volatile long toMs = Long.MAX_VALUE;

    /** A fifth strike before the call starts. */
    ActiveFault(FaultSpec spec, Random chance) {
        this.spec = spec;
        onsetMs = Math.max(0, chance.nextInt(-LATEST_ONSET_MS / 4, LATEST_ONSET_MS));
        lastingMs = chance.nextInt(LONGEST_MS);
    }

    void schedule(RigUnderTest rig) {
        rig.after(onsetMs, () -> {
            fromMs = rig.nowMs();
            rig.faults().inject(spec.name());
            rig.after(lastingMs, () -> {
                rig.faults().clear(spec.name());
                toMs = rig.nowMs();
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
        return "%s from %d ms for %d".formatted(spec.name(), onsetMs, lastingMs);
    }
}
