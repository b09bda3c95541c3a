package io.physiclaw.benchmarks.campaign.virtual;

import io.physiclaw.orchestrator.rig.TimeSource;
import io.physiclaw.simulator.firmware.Firmware;
import io.physiclaw.simulator.mechanics.Plotter;
import io.physiclaw.simulator.world.Micros;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/** One thread's clock. It moves only when somebody waits, and takes the board and the mechanics with it. */
final class VirtualTime implements TimeSource {
    private record Event(long atMicros, long request, Runnable action) {}

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::atMicros).thenComparingLong(Event::request));
    private final Firmware board;
    private final Plotter plotter;
    private long planned;

    VirtualTime(Firmware board, Plotter plotter) {
        this.board = board;
        this.plotter = plotter;
    }

    long ms() {
        return board.now() / Micros.MILLISECOND;
    }

    void after(long ms, Runnable action) {
        events.add(new Event(board.now() + ms * Micros.MILLISECOND, planned++, action));
    }

    /** An event may itself wait, so more time than this can pass. */
    void pass(long ms) {
        long end = board.now() + ms * Micros.MILLISECOND;
        while (board.now() < end) {
            advanceTowards(end);
        }
    }

    /** Ends as soon as the board has made the condition true. */
    void passUntil(BooleanSupplier condition, long mostMs) {
        long end = board.now() + mostMs * Micros.MILLISECOND;
        while (!condition.getAsBoolean() && board.now() < end) {
            advanceTowards(Math.min(end, board.nextEventAt()));
        }
    }

    @Override
    public long nanos() {
        return board.now() * 1000;
    }

    @Override
    public void waitOn(Object monitor, long nanos) {
        advanceTowards(board.now() + Math.max(1, nanos / 1000));
    }

    /** To the next event, if that comes sooner. */
    private void advanceTowards(long micros) {
        boolean due = !events.isEmpty() && events.element().atMicros <= micros;
        board.advanceTo(due ? events.element().atMicros : micros);
        plotter.advanceTo(board.now());
        if (due) {
            events.remove().action.run();
        }
    }
}
