package io.physiclaw.orchestrator.app;

import com.google.protobuf.Empty;
import io.grpc.Context;
import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import jakarta.inject.Singleton;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Answers the owner's gRPC calls. The work ends with its call, or at once when the server stops. */
@Singleton
final class GrpcAnswers {
    private static final Executor APART = DaemonThreads.pool("urgent");

    private final Context.CancellableContext serving = Context.ROOT.withCancellation();

    /** Cancels the work under way, and any that comes later. */
    void stop() {
        serving.cancel(null);
    }

    /** For a {@code @NonBlocking} method that must answer even if every one of Quarkus's workers is taken. */
    <T> void sendUrgently(StreamObserver<T> response, Supplier<T> work) {
        Context.currentContextExecutor(APART).execute(() -> {
            try {
                send(response, work);
            } catch (RuntimeException bug) {
                response.onError(bug);
                throw bug;
            }
        });
    }

    <T> void send(StreamObserver<T> response, Supplier<T> work) {
        stream(response, () -> response.onNext(work.get()));
    }

    /** For work that has no result. */
    void confirm(StreamObserver<Empty> response, Runnable work) {
        send(response, () -> {
            work.run();
            return Empty.getDefaultInstance();
        });
    }

    /** @param work sends the messages itself */
    void stream(StreamObserver<?> response, Runnable work) {
        Context.CancellableContext call = Context.current().withCancellation();
        Context.CancellationListener stop = stopping -> call.cancel(null);
        serving.addListener(stop, Runnable::run);
        try (call) {
            call.run(work);
            response.onCompleted();
        } catch (Problem problem) {
            response.onError(Status.FAILED_PRECONDITION
                    .withDescription(problem.getMessage())
                    .asException());
        } finally {
            serving.removeListener(stop);
        }
    }
}
