package io.physiclaw.cli;

import io.physiclaw.cli.join.Joinable;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "join", description = "Use the arm or vision that another machine shares. Asks for its ticket.")
final class JoinCommand implements Runnable {
    private final Invocation invocation;

    @Parameters(hidden = true)
    private @Nullable List<String> misplaced;

    JoinCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        if (misplaced != null) {
            throw new Problem(
                    "A ticket in an argument stays in the shell's history. Leave it out, and you will be asked.");
        }
        Path state = invocation.settings().home().state();
        JoinTicket ticket = JoinTicket.parse(invocation.terminal().askSecret("Ticket:"));
        Joinable.connectionError(ticket).ifPresent(error -> {
            throw new Problem("Nothing was joined. " + error);
        });
        ticket.save(state);
        invocation.terminal().say("Joined %s. The server uses it from its next start.".formatted(ticket));
        if (ticket.service() == Endpoint.ARM) {
            invocation.terminal().say("Then choose that machine's board and camera with `physiclaw setup hardware`.");
        }
    }

    @Command(name = "leave", description = "Stop using another machine's arm or vision.")
    static final class Leave implements Runnable {
        private final Invocation invocation;

        @Parameters(
                paramLabel = "arm|vision",
                converter = Joinable.Converter.class,
                description = "The service to run on this machine again.")
        private Joinable left = Joinable.VISION;

        Leave(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            JoinTicket.forget(left.endpoint, invocation.settings().home().state());
            invocation.terminal().say("From its next start, the server uses its own %s.".formatted(left.service));
        }
    }
}
