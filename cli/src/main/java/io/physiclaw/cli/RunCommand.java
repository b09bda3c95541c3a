package io.physiclaw.cli;

import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.agent.SessionText;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.proto.agent.AgentGrpc;
import io.physiclaw.proto.agent.Session;
import io.physiclaw.proto.agent.SessionEvent;
import io.physiclaw.proto.agent.Task;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "run",
        description = "Give the agent a task, and watch its session. Exits 0 on DONE or IDLE, 1 on FAIL and 3 on WAIT.")
final class RunCommand implements Callable<Integer> {
    private static final int WAITING = 3;

    private final Invocation invocation;

    @Parameters(paramLabel = "TASK", arity = "1..*", description = "Such as \"Switch on the 7:15 alarm\".")
    private List<String> words = List.of();

    @Mixin
    private final PortOption port = new PortOption();

    RunCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        return watch(Task.newBuilder().setText(String.join(" ", words)).build(), port.applyTo(invocation));
    }

    /** Returns the exit status. */
    static int watch(Task task, Invocation invocation) {
        try (var agent = AgentLink.open(invocation.settings())) {
            Session session = agent.call(
                    channel -> follow(AgentGrpc.newBlockingStub(channel).run(task), invocation));
            invocation.terminal().say(SessionText.ending(session));
            return switch (session.getVerdict()) {
                case DONE, IDLE -> 0;
                case WAIT -> WAITING;
                default -> 1;
            };
        }
    }

    /** Ctrl-C closes the connection, which the agent takes as the order to stop. */
    private static Session follow(Iterator<SessionEvent> events, Invocation invocation) {
        while (true) {
            SessionEvent event = events.next();
            if (event.hasEnded()) {
                return event.getEnded();
            }
            invocation
                    .terminal()
                    .say(event.hasTurn() ? SessionText.turn(event.getTurn()) : Terminal.plain(event.getProgress()));
        }
    }
}
