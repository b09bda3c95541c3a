package io.physiclaw.simulator.camera;

import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.google.common.collect.EvictingQueue;
import io.physiclaw.simulator.world.Micros;
import java.util.Optional;
import java.util.Queue;

/** One viewer's frames, each held until it is due. A frame that cannot go out on time is dropped. */
public final class Feed {
    private static final long LATEST = 50 * Micros.MILLISECOND;
    private static final int MOST_WAITING = 24;

    @SuppressWarnings("ArrayRecordComponent")
    private record Frame(byte[] jpeg, long due) {}

    private final Queue<Frame> waiting = EvictingQueue.create(MOST_WAITING);
    private boolean ended;

    /** Waits for the next frame; empty once the feed has ended. */
    public synchronized Optional<byte[]> next() throws InterruptedException {
        while (!ended) {
            Frame frame = waiting.peek();
            long now = Micros.now();
            if (frame == null) {
                wait();
            } else if (now < frame.due) {
                MICROSECONDS.timedWait(this, frame.due - now);
            } else {
                waiting.remove();
                if (now - frame.due <= LATEST) {
                    return Optional.of(frame.jpeg);
                }
            }
        }
        return Optional.empty();
    }

    public synchronized void end() {
        ended = true;
        notifyAll();
    }

    synchronized boolean ended() {
        return ended;
    }

    synchronized void dropWaiting() {
        waiting.clear();
    }

    synchronized void offer(byte[] jpeg, long dueMicros) {
        waiting.add(new Frame(jpeg, dueMicros));
        notifyAll();
    }
}
