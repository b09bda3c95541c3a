package io.physiclaw.simulator.firmware;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/** The firmware's one thread, as a list of things left to do. While it is stalled, realtime commands wait too. */
final class Processor {
    private final Timeline timeline;
    private final Runnable onWake;
    private final Deque<BooleanSupplier> steps = new ArrayDeque<>();
    private long stalledUntil;
    private long nextDwellTick;

    Processor(Timeline timeline, Runnable onWake) {
        this.timeline = timeline;
        this.onWake = onWake;
        stalledUntil = timeline.now();
    }

    void then(Runnable action) {
        thenAwait(() -> {
            action.run();
            return true;
        });
    }

    void thenAwait(BooleanSupplier condition) {
        steps.add(condition);
    }

    void thenStall(long micros) {
        then(() -> stall(micros));
    }

    /** Stalls in whole ticks, attending to realtime commands between them. */
    void thenDwell(long micros, long tick) {
        long[] left = {micros};
        thenAwait(() -> {
            if (left[0] <= 0) {
                return true;
            }
            left[0] -= tick;
            nextDwellTick = left[0] > 0 ? tick : 0;
            stall(tick);
            return false;
        });
    }

    void stall(long micros) {
        stalledUntil = Math.max(stalledUntil, timeline.now() + micros);
        timeline.at(stalledUntil, onWake);
    }

    boolean isStalled() {
        return timeline.now() < stalledUntil;
    }

    boolean hasWork() {
        return !steps.isEmpty();
    }

    /** False if the next step has to wait. */
    boolean step() {
        boolean done = steps.element().getAsBoolean();
        if (done) {
            steps.remove();
        }
        return done;
    }

    /** A dwell runs one tick more before it notices. */
    void abandonWork() {
        steps.clear();
        thenStall(nextDwellTick);
        nextDwellTick = 0;
    }
}
