package io.physiclaw.agent.app;

import io.grpc.Status;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.DaemonThreads;
import io.physiclaw.common.Problem;
import java.lang.System.Logger.Level;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** Answers the owner's calls off the event loop. A {@link Problem} becomes the error's description. */
final class Calls {
    private static final System.Logger LOG = System.getLogger(Calls.class.getName());
    private static final Executor THREADS = DaemonThreads.pool("agent-call");

    private Calls() {}

    /** The work's result is the call's last message. */
    static <T> void answer(StreamObserver<T> caller, Supplier<T> work) {
        THREADS.execute(() -> {
            try {
                caller.onNext(work.get());
                caller.onCompleted();
            } catch (RuntimeException e) {
                caller.onError(statusOf(e).asRuntimeException());
            }
        });
    }

    private static Status statusOf(RuntimeException failure) {
        if (failure instanceof Problem) {
            return Status.FAILED_PRECONDITION.withDescription(failure.getMessage());
        }
        LOG.log(Level.ERROR, "A call failed", failure);
        return Status.ABORTED.withDescription("The agent failed (" + failure + "). Its log has the details.");
    }
}
