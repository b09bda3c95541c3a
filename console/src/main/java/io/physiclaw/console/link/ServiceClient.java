package io.physiclaw.console.link;

import com.google.protobuf.Empty;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.AbstractBlockingStub;
import io.physiclaw.common.Problem;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The gRPC channel to a service. It turns failures into readable messages, and never sends a request twice.
 *
 * @param absence what to say when it does not answer
 */
public record ServiceClient(ManagedChannel channel, String absence) {
    public static final Empty NOTHING = Empty.getDefaultInstance();

    /** Longer than any tool takes. */
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    public <S extends AbstractBlockingStub<S>, T> T ask(Function<Channel, S> stub, Function<S, T> request) {
        return call(() -> request.apply(stub.apply(channel).withDeadlineAfter(PATIENCE)));
    }

    public <T> T call(Supplier<T> request) {
        try {
            return request.get();
        } catch (StatusRuntimeException e) {
            throw e.getStatus().getCode() == Status.Code.UNAVAILABLE
                    ? new Unreachable(explain(e), e)
                    : new Problem(explain(e), e);
        }
    }

    /** A service's own descriptions are sentences for the user. Those of the transport are not. */
    public String explain(Throwable failure) {
        Status status = Status.fromThrowable(failure);
        // gRPC would otherwise wait up to two minutes before it tries a restarted service again.
        channel.resetConnectBackoff();
        return switch (status.getCode()) {
            case CANCELLED -> "It was stopped before its end.";
            case DEADLINE_EXCEEDED -> "No answer came in time. Look at the phone before you try again.";
            case UNAVAILABLE, INTERNAL, UNKNOWN -> absence;
            default -> Objects.requireNonNullElse(status.getDescription(), absence);
        };
    }
}
