package io.physiclaw.orchestrator.rig;

import io.grpc.Context;
import io.grpc.Deadline;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The time until the deadline of the call that this thread serves. */
public final class TimeLeft {
    /** Enough for one more gesture and its view, on a slow rig. */
    public static final Duration ROUND = Duration.ofSeconds(12);

    private TimeLeft() {}

    /** @throws Problem if the call has been cancelled, or its deadline has passed */
    public static void requireSome() {
        Context call = Context.current();
        if (call.isCancelled()) {
            throw call.cancellationCause() instanceof TimeoutException
                    ? new Problem(Problem.Kind.OUT_OF_TIME, "The call's time ran out.")
                    : new Problem(Problem.Kind.CANCELLED, "The call was cancelled.");
        }
    }

    public static boolean allows(Duration work) {
        Deadline deadline = Context.current().getDeadline();
        return deadline == null || deadline.timeRemaining(TimeUnit.MILLISECONDS) >= work.toMillis();
    }
}
