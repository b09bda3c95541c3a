package io.physiclaw.simulator.firmware;

import java.util.Comparator;
import java.util.PriorityQueue;

/** A virtual clock in microseconds. Events due at the same instant run in the order they were planned. */
final class Timeline {
    private record Event(long at, long order, Runnable action) {}

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::at).thenComparingLong(Event::order));
    private long now;
    private long planned;

    Timeline(long start) {
        now = start;
    }

    long now() {
        return now;
    }

    void at(long time, Runnable action) {
        events.add(new Event(time, planned++, action));
    }

    long nextEventAt() {
        return events.isEmpty() ? Long.MAX_VALUE : events.element().at();
    }

    void advanceTo(long time) {
        while (!events.isEmpty() && nextEventAt() <= time) {
            Event event = events.remove();
            now = event.at();
            event.action().run();
        }
        now = Math.max(now, time);
    }
}
