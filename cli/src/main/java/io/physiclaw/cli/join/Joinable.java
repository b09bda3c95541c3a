package io.physiclaw.cli.join;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Throwables;
import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.terminal.Choices;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.PinnedTrust;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.vision.VisionGrpc;
import java.util.List;
import java.util.Optional;

/** A service that can run on a machine of its own. */
public enum Joinable {
    ARM(Endpoint.ARM, ServiceKind.ARM),
    VISION(Endpoint.VISION, ServiceKind.VISION);

    private static final int DEADLINE_S = 20;

    public final Endpoint endpoint;
    public final ServiceKind service;

    Joinable(Endpoint endpoint, ServiceKind service) {
        this.endpoint = endpoint;
        this.service = service;
    }

    /** Calls the ticket's service. Empty if it answers. */
    public static Optional<String> connectionError(JoinTicket ticket) {
        ManagedChannel channel = ticket.open();
        try {
            if (ticket.service() == Endpoint.ARM) {
                ArmGrpc.newBlockingStub(channel)
                        .withDeadlineAfter(DEADLINE_S, SECONDS)
                        .getStatus(Empty.getDefaultInstance());
            } else {
                VisionGrpc.newBlockingStub(channel)
                        .withDeadlineAfter(DEADLINE_S, SECONDS)
                        .getStatus(Empty.getDefaultInstance());
            }
            return Optional.empty();
        } catch (StatusRuntimeException e) {
            return PinnedTrust.refusalIn(e).or(() -> Optional.of(explain(e, ticket)));
        } finally {
            channel.shutdownNow();
        }
    }

    private static String explain(StatusRuntimeException failure, JoinTicket ticket) {
        if (failure.getStatus().getCode() == Status.Code.UNAUTHENTICATED) {
            return "%s refuses the ticket's token. Copy the whole ticket again.".formatted(ticket);
        }
        String cause = failure.getStatus().getCode() == Status.Code.DEADLINE_EXCEEDED
                ? "silence for %d s".formatted(DEADLINE_S)
                : Throwables.getRootCause(failure).getMessage();
        return ("%s does not answer (%s). Check that `physiclaw share %s` runs there, that no firewall is in the way,"
                        + " and that this is its address; its --address gives another.")
                .formatted(ticket, cause, ticket.service());
    }

    @Override
    public String toString() {
        return endpoint.toString();
    }

    public static final class Converter extends Choices<Joinable> {
        public Converter() {
            super(List.of(values()));
        }
    }
}
