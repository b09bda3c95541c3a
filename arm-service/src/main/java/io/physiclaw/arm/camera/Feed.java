package io.physiclaw.arm.camera;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/**
 * Keeps one camera open and its frames flowing.
 *
 * <p>A driver call can hang beyond any interrupt. So each opening gets a reader thread, which alone touches the
 * camera, and a supervisor thread gives up on a reader that makes no progress and starts another.
 */
final class Feed implements AutoCloseable {
    private static final int POLL_MS = 50;
    private static final int SHORTEST_PAUSE_MS = 250;
    private static final int LONGEST_PAUSE_MS = 4000;
    private static final int CONTROL_TIMEOUT_S = 8;
    private static final int CLOSE_TIMEOUT_S = 1;
    private static final int MOST_READERS = 3;
    private static final int SCREENS_WHITE_K = 6500;

    record Held(ExposureHold hold, boolean adjustable) {}

    private final CameraAddress address;
    private final AvailableCameras available;
    private final CameraListeners listeners;
    private final LongSupplier clockMs;
    private final Queue<Consumer<FrameSource>> controls = new ConcurrentLinkedQueue<>();
    private final Semaphore readers = new Semaphore(MOST_READERS);
    private final CountDownLatch tried = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);
    private volatile Optional<ExposureHold> hold;

    Feed(
            CameraAddress address,
            Optional<ExposureHold> hold,
            AvailableCameras available,
            CameraListeners listeners,
            LongSupplier clockMs) {
        this.address = address;
        this.hold = hold;
        this.available = available;
        this.listeners = listeners;
        this.clockMs = clockMs;
    }

    CameraAddress address() {
        return address;
    }

    void start() {
        announce(State.CONNECTING, "Opening the camera %s. Wait a moment.".formatted(address));
        DaemonThreads.start("camera-supervisor", this::keepOpen);
    }

    /** Waits until the camera has been ready or has failed. */
    void awaitFirstAttempt() {
        Uninterruptibles.awaitUninterruptibly(tried);
    }

    Held hold(double exposureMs, boolean autofocus) {
        var result = new CompletableFuture<Held>();
        Consumer<FrameSource> control = source -> {
            Optional<Double> focus = Optional.empty();
            if (autofocus) {
                source.releaseFocus();
            } else {
                focus = hold.flatMap(ExposureHold::focus).or(source::freezeFocus);
            }
            var wanted = new ExposureHold(exposureMs, focus, Optional.of(SCREENS_WHITE_K), source.size());
            result.complete(new Held(wanted, source.hold(wanted)));
        };
        controls.add(control);
        try {
            Held held = result.orTimeout(CONTROL_TIMEOUT_S, SECONDS).join();
            hold = Optional.of(held.hold());
            return held;
        } catch (CompletionException e) {
            controls.remove(control);
            throw new Problem(
                    "The camera %s stopped while its exposure was set. Check its cable and try again."
                            .formatted(address),
                    e);
        }
    }

    /** Takes effect before the next frame, whenever that is. */
    void release() {
        hold = Optional.empty();
        controls.add(FrameSource::release);
    }

    /** Waits briefly for the device to be free again. */
    @Override
    public void close() {
        synchronized (this) {
            closed.countDown();
        }
        tried.countDown();
        if (Uninterruptibles.tryAcquireUninterruptibly(readers, MOST_READERS, CLOSE_TIMEOUT_S, SECONDS)) {
            readers.release(MOST_READERS);
        }
    }

    private void keepOpen() {
        int pauseMs = 0;
        while (!closesWithin(pauseMs)) {
            if (readers.tryAcquire()) {
                var reader = new Reader();
                DaemonThreads.start("camera-reader", reader);
                supervise(reader);
                pauseMs = reader.delivered ? 0 : pauseMs;
            } else {
                announce(
                        State.FAILED,
                        "The driver of the camera %s hangs. Plug the camera in again, or restart PhysiClaw."
                                .formatted(address));
            }
            pauseMs = Math.max(SHORTEST_PAUSE_MS, Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
        }
    }

    private void supervise(Reader reader) {
        while (reader.isWanted() && !closesWithin(POLL_MS)) {
            reader.freshness.fault(clockMs.getAsLong()).ifPresent(fault -> reader.fail(fault.explain(address)));
        }
    }

    private boolean closesWithin(int timeoutMs) {
        return Uninterruptibles.awaitUninterruptibly(closed, timeoutMs, MILLISECONDS);
    }

    private synchronized void announce(State state, String detail) {
        if (closed.getCount() > 0) {
            listeners.announce(state, detail);
        }
        if (state != State.CONNECTING) {
            tried.countDown();
        }
    }

    /** Once it has failed it is never heard again, even if its driver call comes back. */
    private final class Reader implements Runnable {
        private final Freshness freshness = new Freshness(clockMs.getAsLong());
        private volatile boolean failed;
        private volatile boolean delivered;

        @Override
        public void run() {
            try (FrameSource source = available.open(address, hold)) {
                freshness.opened(clockMs.getAsLong());
                while (isWanted()) {
                    Consumer<FrameSource> control = controls.poll();
                    if (control == null) {
                        source.read().ifPresent(this::receive);
                    } else {
                        control.accept(source);
                    }
                }
            } catch (Problem e) {
                fail(e.getMessage());
            } catch (RuntimeException e) {
                fail("The camera %s failed (%s). Unplug it and plug it in again.".formatted(address, e));
            } finally {
                readers.release();
            }
        }

        boolean isWanted() {
            return !failed && closed.getCount() > 0;
        }

        void fail(String explanation) {
            synchronized (Feed.this) {
                if (!failed) {
                    failed = true;
                    announce(State.FAILED, explanation);
                }
            }
        }

        private void receive(CapturedFrame picture) {
            long arrivedMs = clockMs.getAsLong();
            long stampMs = freshness.stampFor(arrivedMs);
            boolean isNew = freshness.isNew(picture.checksum(), picture::isBlack, arrivedMs);
            synchronized (Feed.this) {
                if (!isNew || !isWanted()) {
                    picture.close();
                    return;
                }
                if (!delivered) {
                    delivered = true;
                    announce(State.READY, "%s, %d x %d".formatted(address, picture.widthPx(), picture.heightPx()));
                }
                listeners.show(picture, stampMs);
            }
        }
    }
}
