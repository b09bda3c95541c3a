package io.physiclaw.orchestrator.rig;

import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.waiting.Watched;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.CameraFrame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Frames as they arrive, from when the feed is opened until it is closed. */
public final class FrameFeed implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private record Received(List<Frame> frames, Optional<Throwable> failure) {}

    private final Link link;
    private final Watched<Received> received;
    private final Context.CancellableContext call = Context.current().withCancellation();

    FrameFeed(Link link, int kept) {
        this.link = link;
        received = new Watched<>(new Received(List.of(), Optional.empty()), link.time());
        call.run(() -> ArmGrpc.newStub(link.channel()).watchCamera(Empty.getDefaultInstance(), new Receiver(kept)));
    }

    /** The oldest frame still kept that is stamped at this time or later. */
    public Frame from(long clockMs) {
        return received.await(PATIENCE, now -> {
                    if (now.failure().isPresent()) {
                        throw link.problem(now.failure().get());
                    }
                    return now.frames().stream()
                            .filter(frame -> frame.clockMs() >= clockMs)
                            .findFirst();
                })
                .orElseThrow(() -> new Problem("The camera sends no new frames. Check its cable, or replug it."));
    }

    @Override
    public void close() {
        call.close();
    }

    private final class Receiver implements StreamObserver<CameraFrame> {
        private final int kept;

        Receiver(int kept) {
            this.kept = kept;
        }

        @Override
        public void onNext(CameraFrame frame) {
            received.update(old -> new Received(
                    Stream.concat(old.frames().stream(), Stream.of(Frame.of(frame)))
                            .skip(old.frames().size() < kept ? 0 : 1)
                            .toList(),
                    old.failure()));
        }

        @Override
        public void onError(Throwable failure) {
            received.update(old -> new Received(List.of(), Optional.of(failure)));
        }

        @Override
        public void onCompleted() {
            onError(Status.UNAVAILABLE.asException());
        }
    }
}
