package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.rig.TimeSource;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.concurrent.TimeUnit;

/** One thread's clock, which moves only when somebody waits. */
public final class TestTime implements TimeSource {
    private record Event(long atMs, long order, Runnable action) {}

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::atMs).thenComparingLong(Event::order));
    private long nowMs;
    private long planned;

    public long ms() {
        return nowMs;
    }

    public void after(long ms, Runnable action) {
        events.add(new Event(nowMs + ms, planned++, action));
    }

    public void pass(long ms) {
        long endMs = nowMs + ms;
        while (nowMs < endMs) {
            advanceTowards(endMs);
        }
    }

    @Override
    public long nanos() {
        return TimeUnit.MILLISECONDS.toNanos(nowMs);
    }

    @Override
    public void waitOn(Object monitor, long nanos) {
        advanceTowards(nowMs + Math.max(1, TimeUnit.NANOSECONDS.toMillis(nanos)));
    }

    private void advanceTowards(long endMs) {
        if (events.isEmpty() || events.element().atMs > endMs) {
            nowMs = endMs;
        } else {
            nowMs = events.element().atMs;
            events.remove().action.run();
        }
    }
}
