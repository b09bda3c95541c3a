package io.physiclaw.benchmarks.history;

import com.google.common.base.Stopwatch;
import com.google.common.collect.Streams;
import com.google.common.net.HostAndPort;
import com.google.protobuf.Empty;
import io.grpc.ManagedChannel;
import io.grpc.Server;
import io.grpc.netty.NettyServerBuilder;
import io.grpc.stub.StreamObserver;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.settings.Home;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.Task;
import io.physiclaw.proto.tools.HoldEvent;
import io.physiclaw.proto.tools.HoldRequest;
import io.physiclaw.proto.tools.ToolCall;
import io.physiclaw.proto.tools.ToolList;
import io.physiclaw.proto.tools.ToolReply;
import io.physiclaw.proto.tools.ToolsGrpc;
import io.physiclaw.proto.vision.View;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;

/** agent-service with a phone that answers at once. The seconds that a rig takes would hide any cost of its own. */
final class LoneAgent implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Installation installation;
    private final AtomicLong modelAskedNanos = new AtomicLong();
    private final MockProvider model = new MockProvider(Vendor.ANTHROPIC, this::endAtOnce);
    private final Server phone = NettyServerBuilder.forAddress(
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
            .addService(new InstantPhone())
            .build()
            .start();
    private Optional<Command> service = Optional.empty();

    LoneAgent(Installation installation) throws IOException {
        this.installation = installation.withModel(model);
        installation.set("budget.day_tokens", Integer.toString(Integer.MAX_VALUE));
        installation.set("server.grpc_address", Loopback.HOST + ":" + phone.getPort());
        installation.set("agent.address", Loopback.HOST + ":" + installation.port());
    }

    /** The note is written once the agent has opened its database and seen to what a crash may have left. */
    static void awaitNote(Installation installation) throws InterruptedException {
        var note = RunningAgent.note(new Home(installation.home(), installation.home()), installation.port());
        for (var waited = Stopwatch.createStarted(); note.read().isEmpty(); Thread.sleep(10)) {
            if (waited.elapsed().compareTo(PATIENCE) > 0) {
                throw new IllegalStateException("The agent did not start.");
            }
        }
    }

    Duration restart() throws IOException, InterruptedException {
        service.ifPresent(Command::close);
        var time = Stopwatch.createStarted();
        service = Optional.of(installation.runService("agent-service"));
        awaitNote(installation);
        return time.elapsed();
    }

    /** From the task's being sent until the model has its first request. */
    Duration startSession() throws IOException, InterruptedException {
        if (service.isEmpty()) {
            restart();
        }
        ManagedChannel channel = Channels.open(
                HostAndPort.fromParts(Loopback.HOST, installation.port()),
                Credential.of(Credential.Link.AGENT, installation.home()));
        try {
            var agent = AgentGrpc.newBlockingStub(channel).withWaitForReady().withDeadlineAfter(PATIENCE);
            agent.getStatus(Empty.getDefaultInstance());
            long sent = System.nanoTime();
            Session session = Streams.findLast(Streams.stream(
                            agent.run(Task.newBuilder().setText("Do nothing").build())))
                    .orElseThrow()
                    .getEnded();
            if (session.getVerdict() != Session.Verdict.DONE) {
                throw new IllegalStateException("The session failed: " + session.getRecap());
            }
            return Duration.ofNanos(modelAskedNanos.get() - sent);
        } finally {
            channel.shutdownNow();
        }
    }

    @Override
    public void close() {
        service.ifPresent(Command::close);
        phone.shutdownNow();
        model.close();
    }

    private Move endAtOnce(Seen seen) {
        modelAskedNanos.set(System.nanoTime());
        return Move.noting("Nothing to do", Call.endSession("DONE", "Done"));
    }

    private static final class InstantPhone extends ToolsGrpc.ToolsImplBase {
        @Override
        public void listTools(Empty request, StreamObserver<ToolList> response) {
            ToolList.Builder list = ToolList.newBuilder();
            for (String name : List.of("unlock_phone", "home_screen")) {
                list.addToolsBuilder()
                        .setName(name)
                        .setDescription(name)
                        .setInputSchemaJson("{\"type\": \"object\", \"properties\": {}}");
            }
            response.onNext(list.build());
            response.onCompleted();
        }

        @Override
        public void hold(HoldRequest request, StreamObserver<HoldEvent> events) {
            events.onNext(HoldEvent.newBuilder().setHoldId("held").build());
        }

        @Override
        public void call(ToolCall call, StreamObserver<ToolReply> response) {
            ToolReply.Builder reply = ToolReply.newBuilder().setReport("Done.");
            response.onNext(reply.setView(View.getDefaultInstance()).build());
            response.onCompleted();
        }
    }
}
