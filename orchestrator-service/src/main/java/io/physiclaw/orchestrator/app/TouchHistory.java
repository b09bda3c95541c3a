package io.physiclaw.orchestrator.app;

import com.google.common.collect.EvictingQueue;
import io.physiclaw.proto.tools.TouchList;
import java.time.Duration;
import java.time.Instant;
import java.util.Queue;

/** The owner's latest run of touches in the console, from which a macro can be made. It is never written to disk. */
final class TouchHistory {
    private static final Duration PAUSE_BETWEEN_RUNS = Duration.ofMinutes(5);
    private static final int MOST_TOUCHES = 100;

    private final Queue<TouchList.Touch> touches = EvictingQueue.create(MOST_TOUCHES);
    private Instant latest = Instant.EPOCH;

    synchronized void add(TouchList.Touch touch, Instant now) {
        if (latest.plus(PAUSE_BETWEEN_RUNS).isBefore(now)) {
            touches.clear();
        }
        touches.add(touch);
        latest = now;
    }

    synchronized TouchList list() {
        return TouchList.newBuilder().addAllTouches(touches).build();
    }
}
