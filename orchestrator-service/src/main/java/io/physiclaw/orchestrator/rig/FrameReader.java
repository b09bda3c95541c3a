package io.physiclaw.orchestrator.rig;

import com.google.common.collect.Streams;
import com.google.common.util.concurrent.ListenableFuture;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.FrameSize;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One reader's access to the {@link CameraFeed}. Its times are those at which things happened on the rig, by the arm's
 * clock. Once the camera has failed, so does every later question of this reader.
 */
public final class FrameReader implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(FrameReader.class.getName());

    private final FrameStream stream;
    private final ArmClient arm;
    private final Duration linger;
    private final Optional<FrameSize> calibrated;

    FrameReader(FrameStream stream, ArmClient arm, Duration linger, Optional<FrameSize> calibrated) {
        this.stream = stream;
        this.arm = arm;
        this.linger = linger;
        this.calibrated = calibrated;
    }

    /** The newest frame, once it shows the rig as it was at that time or later. */
    public Frame since(long clockMs) {
        Frame found = newest(frame -> frame.shownMs() >= clockMs);
        LOG.log(Level.DEBUG, () -> "Needs a frame stamped from " + (clockMs + found.clockMs() - found.shownMs()));
        return found;
    }

    /** The oldest such frame that is still kept. */
    public Frame firstSince(long clockMs) {
        return oldest(frame -> frame.shownMs() >= clockMs);
    }

    /** A frame that shows the rig as it is now. */
    public Frame current() {
        return since(arm.clockMs());
    }

    /** The next frame to arrive. It proves that the camera is alive, and will do while nothing has moved. */
    public Frame next() {
        return arrivedSince(arm.clockMs());
    }

    /** The newest frame, once one has arrived at that time or later. */
    public Frame arrivedSince(long clockMs) {
        return newest(frame -> frame.clockMs() >= clockMs);
    }

    /** The oldest such frame that is still kept. */
    public Frame firstArrivedSince(long clockMs) {
        return oldest(frame -> frame.clockMs() >= clockMs);
    }

    /** The kept frames that show those times, the oldest first. It does not wait for any. */
    public List<Frame> between(long fromMs, long toMs) {
        return stream.await(Optional::of).stream()
                .filter(frame -> frame.shownMs() >= fromMs && frame.shownMs() <= toMs)
                .map(this::checked)
                .toList();
    }

    /** The kept frames that arrived from one time on, the oldest first, once one of them shows the other time. */
    public List<Frame> arrivedFrom(long fromMs, long shownMs) {
        Frame last = since(shownMs);
        return between(fromMs - (last.clockMs() - last.shownMs()), last.shownMs());
    }

    /** Passes on frames as they arrive, until the work has ended. A slow watcher skips some. */
    public void watchDuring(ListenableFuture<?> work, Consumer<Frame> watcher) {
        stream.wakeAfter(work);
        long sinceMs = arm.clockMs();
        while (!work.isDone()) {
            long fromMs = sinceMs;
            List<Frame> kept = stream.await(frames -> Optional.of(frames)
                    .filter(any -> work.isDone() || frames.stream().anyMatch(frame -> frame.clockMs() >= fromMs)));
            if (!work.isDone()) {
                Frame newest = checked(kept.get(kept.size() - 1));
                watcher.accept(newest);
                sinceMs = newest.clockMs() + 1;
            }
        }
    }

    @Override
    public void close() {
        stream.removeReader(linger);
    }

    private Frame newest(Predicate<Frame> lateEnough) {
        return checked(stream.await(kept -> Streams.findLast(kept.stream()).filter(lateEnough)));
    }

    private Frame oldest(Predicate<Frame> lateEnough) {
        return checked(stream.await(kept -> kept.stream().filter(lateEnough).findFirst()));
    }

    private Frame checked(Frame frame) {
        if (calibrated.filter(size -> !size.equals(frame.size())).isPresent()) {
            throw new Problem(
                    "The camera sends %s frames, but was calibrated at %s. Replug it, or else recalibrate. Run `physiclaw setup hardware`."
                            .formatted(frame.size(), calibrated.get()));
        }
        return frame;
    }
}
