package io.physiclaw.agent.phone;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.StreamObserver;
import io.physiclaw.proto.tools.EndedTask;
import io.physiclaw.proto.tools.HoldRequest;
import io.physiclaw.proto.tools.PhoneEvent;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolsGrpc;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The gRPC client through which the agent reaches the phone. */
public final class OrchestratorClient {
    private static final int LISTING_DEADLINE_S = 30;
    private static final int ENDING_DEADLINE_S = 5;
    private static final int POLL_MS = 100;

    /** Told of a watch's events, on a thread of the link's. */
    public interface Watcher {
        void saw(PhoneEvent event);

        void lost();
    }

    private final ManagedChannel channel;

    public OrchestratorClient(ManagedChannel channel) {
        this.channel = channel;
    }

    /** @throws LinkLost if the orchestrator is not there */
    public ToolList tools() {
        try {
            return ToolsGrpc.newBlockingStub(channel)
                    .withDeadlineAfter(LISTING_DEADLINE_S, SECONDS)
                    .listTools(Empty.getDefaultInstance());
        } catch (StatusRuntimeException e) {
            throw new LinkLost(e);
        }
    }

    /**
     * Waits for the phone. Empty if the caller gave up first.
     *
     * @param waiting is told each reason for waiting
     * @throws LinkLost if the orchestrator is not there
     */
    public Optional<PhoneLease> hold(HoldRequest request, Consumer<String> waiting, BooleanSupplier givesUp) {
        channel.resetConnectBackoff();
        Context.CancellableContext context = Context.ROOT.withCancellation();
        var id = new CompletableFuture<String>();
        context.run(() -> ToolsGrpc.newStub(channel)
                .hold(
                        request,
                        observer(
                                event -> {
                                    if (event.hasHoldId()) {
                                        id.complete(event.getHoldId());
                                    } else {
                                        waiting.accept(event.getWaiting());
                                    }
                                },
                                id::completeExceptionally)));
        while (!id.isDone()) {
            if (givesUp.getAsBoolean()) {
                context.close();
                return Optional.empty();
            }
            id.copy()
                    .completeOnTimeout("", POLL_MS, MILLISECONDS)
                    .exceptionally(failure -> "")
                    .join();
        }
        try {
            return Optional.of(new PhoneLease(ToolsGrpc.newBlockingStub(channel), id.join(), context));
        } catch (CompletionException e) {
            context.close();
            throw new LinkLost(e);
        }
    }

    /** @throws LinkLost if it may not have been done */
    public void endTask(String taskKey) {
        try {
            ToolsGrpc.newBlockingStub(channel)
                    .withDeadlineAfter(ENDING_DEADLINE_S, SECONDS)
                    .endTask(EndedTask.newBuilder().setTaskKey(taskKey).build());
        } catch (StatusRuntimeException e) {
            throw new LinkLost(e);
        }
    }

    public void watch(Watcher watcher) {
        channel.resetConnectBackoff();
        Context.ROOT.run(() -> ToolsGrpc.newStub(channel)
                .watch(Empty.getDefaultInstance(), observer(watcher::saw, failure -> watcher.lost())));
    }

    /** For a stream that has no end but failure. */
    private static <T> StreamObserver<T> observer(Consumer<T> next, Consumer<Throwable> ended) {
        return new StreamObserver<>() {
            @Override
            public void onNext(T value) {
                next.accept(value);
            }

            @Override
            public void onError(Throwable failure) {
                ended.accept(failure);
            }

            @Override
            public void onCompleted() {
                ended.accept(Status.UNAVAILABLE.asException());
            }
        };
    }
}
