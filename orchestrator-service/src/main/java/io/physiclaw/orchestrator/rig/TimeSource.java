package io.physiclaw.orchestrator.rig;

import java.util.concurrent.TimeUnit;

/** The source of time and of waits. Gestures wait only through it, so they can also run on a virtual clock. */
public interface TimeSource {
    TimeSource REAL = new TimeSource() {
        @Override
        public long nanos() {
            return System.nanoTime();
        }

        @Override
        public void waitOn(Object monitor, long nanos) throws InterruptedException {
            TimeUnit.NANOSECONDS.timedWait(monitor, nanos);
        }
    };

    long nanos();

    /** As {@link Object#wait}: the caller holds the monitor, and the wait may end early. */
    void waitOn(Object monitor, long nanos) throws InterruptedException;
}
