package io.physiclaw.arm.app;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.google.protobuf.Empty;
import io.grpc.Status;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.stroke.Refusal;
import io.physiclaw.common.Problem;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Answers each call on a thread of its own. {@code @Blocking} would deliver a call's cancellation only after the call
 * has returned, when the touch has been made.
 */
final class Calls {
    private static final Logger LOG = Logger.getLogger(Calls.class.getName());

    private final Executor threads = Executors.newCachedThreadPool(new ThreadFactoryBuilder()
            .setNameFormat("arm-call-%d")
            .setDaemon(true)
            .build());

    void perform(StreamObserver<Empty> caller, Runnable work) {
        answer(caller, () -> {
            work.run();
            return Empty.getDefaultInstance();
        });
    }

    <T> void answer(StreamObserver<T> caller, Supplier<T> work) {
        answerUnlessCancelled(caller, cancelled -> work.get());
    }

    <T> void answerUnlessCancelled(StreamObserver<T> caller, Function<BooleanSupplier, T> work) {
        var cancelled = new AtomicBoolean();
        ((ServerCallStreamObserver<T>) caller).setOnCancelHandler(() -> cancelled.set(true));
        threads.execute(() -> {
            try {
                respond(caller, work, cancelled::get);
            } catch (RejectedExecutionException e) {
                LOG.log(Level.FINE, "The server shut down before it could answer", e);
            }
        });
    }

    private static <T> void respond(
            StreamObserver<T> caller, Function<BooleanSupplier, T> work, BooleanSupplier cancelled) {
        T result;
        try {
            result = work.apply(cancelled);
        } catch (RuntimeException e) {
            if (!cancelled.getAsBoolean()) {
                caller.onError(statusOf(e).asRuntimeException());
            }
            return;
        }
        caller.onNext(result);
        caller.onCompleted();
    }

    private static Status statusOf(RuntimeException failure) {
        if (failure instanceof Refusal refusal) {
            return statusOf(refusal.reason()).withDescription(refusal.getMessage());
        } else if (failure instanceof BoardFault) {
            return Status.ABORTED.withDescription(failure.getMessage());
        } else if (failure instanceof Problem) {
            return Status.FAILED_PRECONDITION.withDescription(failure.getMessage());
        }
        LOG.log(Level.SEVERE, "A call failed", failure);
        return Status.INTERNAL.withDescription("The arm service failed (" + failure + "). Its log has the details.");
    }

    private static Status statusOf(Refusal.Reason reason) {
        return switch (reason) {
            case INVALID -> Status.INVALID_ARGUMENT;
            case NOT_READY -> Status.FAILED_PRECONDITION;
            case REPEATED -> Status.ALREADY_EXISTS;
            case OUTSIDE_TRAVEL -> Status.OUT_OF_RANGE;
            case OVERWORKED -> Status.RESOURCE_EXHAUSTED;
        };
    }
}
