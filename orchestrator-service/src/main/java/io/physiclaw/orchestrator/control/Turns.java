package io.physiclaw.orchestrator.control;

import com.google.common.base.Stopwatch;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Lets one caller use the rig at a time, in the order that they came. */
public final class Turns {
    /** Each holds one of the server's workers while it waits, and a stop needs one too. */
    private static final int MOST_WAITING = 32;

    /** Outlasts a look that waits for text, and leaves the call time for a gesture. */
    private static final Duration AGENTS_PATIENCE = Duration.ofSeconds(35);

    private final Semaphore line = new Semaphore(1, true);
    private final Semaphore rig = new Semaphore(1, true);
    private final AtomicLong taken = new AtomicLong();
    private final Duration patience;
    private volatile String activity = "";
    private volatile boolean closed;

    public Turns(Duration patience) {
        this.patience = patience;
    }

    /** @param activity what others are told while they wait, such as "calibrating" */
    public <T> T take(String activity, Supplier<T> work) {
        if (line.getQueueLength() >= MOST_WAITING) {
            throw busy();
        }
        var waited = Stopwatch.createStarted();
        acquire(line, patience);
        try {
            return takeWithin(patience.minus(waited.elapsed()), activity, work);
        } finally {
            line.release();
        }
    }

    /** Waits only for the present turn, so that those who may only look cannot starve the agent's session. */
    <T> T takeNext(String activity, Supplier<T> work) {
        return takeWithin(AGENTS_PATIENCE, activity, work);
    }

    private <T> T takeWithin(Duration time, String activity, Supplier<T> work) {
        acquire(rig, time);
        try {
            if (closed) {
                throw new Problem("The server is stopping.");
            }
            this.activity = activity;
            taken.incrementAndGet();
            return work.get();
        } finally {
            rig.release();
        }
    }

    /** How many turns there have been, if none is under way. */
    public Optional<Long> idleAfter() {
        return rig.availablePermits() > 0 ? Optional.of(taken.get()) : Optional.empty();
    }

    /** Refuses whoever is waiting or comes later, and runs the last work once the present turn has ended. */
    public void closeWith(Runnable lastWork) {
        closed = true;
        acquire(rig, patience);
        try {
            lastWork.run();
        } finally {
            rig.release();
        }
    }

    private Problem busy() {
        return new Problem("The rig is busy %s. Try again shortly.".formatted(activity));
    }

    private void acquire(Semaphore place, Duration time) {
        try {
            if (!place.tryAcquire(time.toMillis(), TimeUnit.MILLISECONDS)) {
                throw busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Problem("The server is stopping.", e);
        }
    }
}
