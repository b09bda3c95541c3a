package io.physiclaw.cli;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.agent.SessionText;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.SessionId;
import io.physiclaw.proto.agent.SessionQuery;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "sessions", description = "List the agent's sessions, or show one turn by turn.")
final class SessionsCommand implements Runnable {
    private final Invocation invocation;

    @Parameters(paramLabel = "ID", arity = "0..1", description = "The session to show.")
    private Optional<Long> id = Optional.empty();

    @Option(names = "--last", paramLabel = "N", description = "How many to list (default: ${DEFAULT-VALUE}).")
    private int last = 20;

    @Mixin
    private final PortOption port = new PortOption();

    SessionsCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Settings settings = port.applyTo(invocation).settings();
        var text = new SessionText(settings.owner().timeZone());
        try (var link = AgentLink.open(settings)) {
            invocation.terminal().say(link.call(channel -> {
                var agent = AgentGrpc.newBlockingStub(channel);
                return id.isPresent()
                        ? text.detail(agent.getSession(
                                SessionId.newBuilder().setId(id.get()).build()))
                        : text.list(agent.listSessions(
                                SessionQuery.newBuilder().setLimit(last).build()));
            }));
        }
    }
}
