package io.physiclaw.arm.app;

import com.google.protobuf.Empty;
import io.grpc.stub.ServerCallStreamObserver;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.DaemonThreads;
import java.lang.System.Logger.Level;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Answers each call on a thread of its own. {@code @Blocking} would deliver a call's cancellation only after the call
 * has returned, when the touch has been made.
 */
final class Calls {
    private static final System.Logger LOG = System.getLogger(Calls.class.getName());

    private final Executor threads = DaemonThreads.pool("arm-call");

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
                LOG.log(Level.DEBUG, "The server shut down before it could answer", e);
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
                caller.onError(Messages.statusOf(e).asRuntimeException());
            }
            return;
        }
        caller.onNext(result);
        caller.onCompleted();
    }
}
