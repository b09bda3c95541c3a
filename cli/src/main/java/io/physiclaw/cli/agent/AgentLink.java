package io.physiclaw.cli.agent;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.Empty;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.AgentStatus;
import io.physiclaw.proto.library.LibraryGrpc;
import io.physiclaw.proto.library.LibraryGrpc.LibraryBlockingStub;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The owner's link to the agent of whichever server runs on a port. */
public final class AgentLink implements AutoCloseable {
    public static final String ABSENT = "The agent is not running. If that lasts, see logs/agent-service.log.";

    private static final Duration START_TIMEOUT = Duration.ofSeconds(90);
    private static final Duration POLL = Duration.ofMillis(300);
    private static final int STATUS_DEADLINE_S = 15;

    private final ManagedChannel channel;
    private final AgentStatus status;

    private AgentLink(ManagedChannel channel, AgentStatus status) {
        this.channel = channel;
        this.status = status;
    }

    /** Waits for it while the server runs, since the agent is the last of the server's services to start. */
    public static AgentLink open(Settings settings) {
        var waited = Stopwatch.createStarted();
        int port = settings.server().port();
        try (var rig = new RigClient(settings)) {
            while (waited.elapsed().compareTo(START_TIMEOUT) < 0) {
                Optional<AgentLink> link = find(settings);
                if (link.isPresent()) {
                    return link.get();
                }
                RigStatus status = rig.findStatus().orElseThrow(() -> new Problem(RigClient.noServer(port)));
                UnusableFiles.find(status, StoredFile.AGENT_DATABASE).ifPresent(why -> {
                    throw new Problem("The agent cannot run. " + why);
                });
                Uninterruptibles.sleepUninterruptibly(POLL);
            }
        }
        throw new Problem(ABSENT);
    }

    /** Empty if no agent answers now. */
    public static Optional<AgentLink> find(Settings settings) {
        return RunningAgent.find(settings.home(), settings.server().port())
                .filter(agent -> Files.isDirectory(Path.of(agent.state())))
                .flatMap(AgentLink::connect);
    }

    public static boolean answers(Settings settings) {
        Optional<AgentLink> link = find(settings);
        link.ifPresent(AgentLink::close);
        return link.isPresent();
    }

    /** Makes one request about the agent's jobs, skills or macros. */
    public static <T> T askLibrary(Settings settings, Function<LibraryBlockingStub, T> request) {
        try (var link = open(settings)) {
            return link.call(request.compose(LibraryGrpc::newBlockingStub));
        }
    }

    /** As it was when the link was opened. */
    public AgentStatus status() {
        return status;
    }

    /** Makes a request of any of the agent's services. Its error becomes a {@link Problem}. */
    public <T> T call(Function<Channel, T> request) {
        try {
            return request.apply(channel);
        } catch (StatusRuntimeException e) {
            throw new Problem(explain(e.getStatus()), e);
        }
    }

    @Override
    public void close() {
        channel.shutdownNow();
    }

    private static Optional<AgentLink> connect(RunningAgent agent) {
        ManagedChannel channel = Channels.open(
                HostAndPort.fromString(agent.address()), Credential.of(Credential.Link.AGENT, Path.of(agent.state())));
        try {
            AgentStatus status = AgentGrpc.newBlockingStub(channel)
                    .withDeadlineAfter(STATUS_DEADLINE_S, SECONDS)
                    .getStatus(Empty.getDefaultInstance());
            return Optional.of(new AgentLink(channel, status));
        } catch (StatusRuntimeException e) {
            // The file may have outlived the agent that wrote it, and anything may have that port by now.
            channel.shutdownNow();
            return Optional.empty();
        }
    }

    /** The agent's own descriptions are sentences for the user. Those of the transport are not. */
    private static String explain(Status status) {
        String description = Objects.requireNonNullElse(
                status.getDescription(), status.getCode().name());
        return switch (status.getCode()) {
            case UNAVAILABLE, CANCELLED, INTERNAL, UNKNOWN, DEADLINE_EXCEEDED ->
                "The agent stopped answering (%s). See `physiclaw sessions` and logs/agent-service.log."
                        .formatted(description);
            default -> description;
        };
    }
}
