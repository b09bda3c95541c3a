package io.physiclaw.orchestrator.rig;

import com.google.common.collect.Lists;
import com.google.common.util.concurrent.ListenableFuture;
import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.CameraFrame;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntSupplier;

/**
 * One streaming call for the camera's frames, with a buffer of the last few seconds. It ends once nobody has read for a
 * while.
 */
final class FrameStream implements StreamObserver<CameraFrame> {
    private static final Duration PATIENCE = Duration.ofSeconds(8);
    private static final long KEPT_MS = 6000;
    private static final long KEPT_BYTES = 64 << 20;

    /** @param frames the oldest first */
    private record Received(List<Frame> frames, Optional<Throwable> failure) {}

    private final ServiceLink link;
    private final IntSupplier lagMs;
    private final AwaitedValue<Received> received;
    private final Context.CancellableContext call = Context.ROOT.withCancellation();
    private int readers = 1;
    private long wantedUntilNanos;
    private boolean ended;

    /** Starts with one reader. */
    FrameStream(ServiceLink link, IntSupplier lagMs) {
        this.link = link;
        this.lagMs = lagMs;
        wantedUntilNanos = link.time().nanos();
        received = new AwaitedValue<>(new Received(List.of(), Optional.empty()), link.time());
        call.run(() -> ArmGrpc.newStub(link.channel()).watchCamera(Empty.getDefaultInstance(), this));
    }

    /** False if it has ended. */
    synchronized boolean addReader() {
        readers++;
        return !ended;
    }

    void removeReader(Duration linger) {
        synchronized (this) {
            readers--;
            wantedUntilNanos = Math.max(wantedUntilNanos, link.time().nanos() + linger.toNanos());
        }
        endIfUnwanted();
    }

    /** The first choice that can be made among the kept frames, as more come. */
    <T> T await(Function<List<Frame>, Optional<T>> choice) {
        return received.await(PATIENCE, now -> {
                    if (now.failure().isPresent()) {
                        throw link.problem(now.failure().get());
                    }
                    return choice.apply(now.frames());
                })
                .orElseThrow(() -> new Problem(
                        Problem.Kind.UNAVAILABLE, "The camera sends no new frames. Check its cable, or replug it."));
    }

    void wakeAfter(ListenableFuture<?> work) {
        received.wakeAfter(work);
    }

    @Override
    public void onNext(CameraFrame message) {
        var frame = new Frame(
                UUID.randomUUID().toString(),
                message.getJpeg(),
                message.getClockMs(),
                message.getClockMs() - lagMs.getAsInt(),
                new FrameSize(message.getWidthPx(), message.getHeightPx()));
        received.update(old -> new Received(keptWith(frame, old.frames()), old.failure()));
        endIfUnwanted();
    }

    @Override
    public void onError(Throwable failure) {
        synchronized (this) {
            ended = true;
        }
        received.update(old -> new Received(List.of(), Optional.of(failure)));
    }

    @Override
    public void onCompleted() {
        onError(Status.UNAVAILABLE.asException());
    }

    private void endIfUnwanted() {
        synchronized (this) {
            if (readers > 0 || link.time().nanos() < wantedUntilNanos) {
                return;
            }
            ended = true;
        }
        call.close();
    }

    private static List<Frame> keptWith(Frame newest, List<Frame> earlier) {
        Deque<Frame> kept = new ArrayDeque<>(List.of(newest));
        long bytes = 0;
        for (Frame frame : Lists.reverse(earlier)) {
            bytes += frame.jpeg().size();
            if (bytes > KEPT_BYTES || newest.clockMs() - frame.clockMs() > KEPT_MS) {
                break;
            }
            kept.addFirst(frame);
        }
        return List.copyOf(kept);
    }
}
