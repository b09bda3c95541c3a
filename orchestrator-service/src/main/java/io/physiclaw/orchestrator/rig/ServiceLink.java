package io.physiclaw.orchestrator.rig;

import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.PinnedTrust;
import io.physiclaw.common.settings.Settings;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;

/** The gRPC channel to another service. It turns failures into readable messages. */
public record ServiceLink(String service, ManagedChannel channel, TimeSource time) implements AutoCloseable {
    public static ServiceLink to(Endpoint service, Settings settings) {
        String name = JoinTicket.saved(service, settings.home().state())
                .map(JoinTicket::toString)
                .orElse(service + "-service");
        return new ServiceLink(name, service.open(settings), TimeSource.REAL);
    }

    <T> T call(Supplier<T> request) {
        try {
            return request.get();
        } catch (StatusRuntimeException e) {
            throw problem(e);
        }
    }

    Problem problem(Throwable failure) {
        Status status = Status.fromThrowable(failure);
        // gRPC would otherwise wait up to two minutes before it tries a restarted service again.
        channel.resetConnectBackoff();
        return PinnedTrust.refusalIn(failure)
                .map(refusal -> new Problem(Problem.Kind.UNAVAILABLE, refusal, failure))
                .orElseGet(() -> explain(status, failure));
    }

    private Problem explain(Status status, Throwable failure) {
        if (status.getCode() == Status.Code.DEADLINE_EXCEEDED) {
            // A request inherits its call's deadline, and the service is not at fault if that is the one that passed.
            String cause = TimeLeft.allows(Duration.ofMillis(100))
                    ? service + " did not answer in time. Check `physiclaw status`."
                    : "The call's time ran out while it waited for %s.".formatted(service);
            return new Problem(Problem.Kind.OUT_OF_TIME, cause, failure);
        }
        if (Context.current().isCancelled()) {
            return new Problem(Problem.Kind.CANCELLED, "The call was cancelled.", failure);
        }
        // The services' own errors are sentences. Anything else comes from the transport.
        String description = Objects.requireNonNullElse(status.getDescription(), "");
        if (status.getCause() == null && description.endsWith(".")) {
            boolean unavailable = status.getCode() == Status.Code.UNAVAILABLE;
            return new Problem(unavailable ? Problem.Kind.UNAVAILABLE : Problem.Kind.OTHER, description, failure);
        }
        return new Problem(
                Problem.Kind.UNAVAILABLE,
                service + " is not answering. It may be restarting: try again shortly, or check `physiclaw status`.",
                failure);
    }

    @Override
    public void close() {
        channel.shutdownNow();
    }
}
