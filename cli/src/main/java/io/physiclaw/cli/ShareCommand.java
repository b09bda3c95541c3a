package io.physiclaw.cli;

import com.google.common.net.HostAndPort;
import com.google.common.net.HostSpecifier;
import io.physiclaw.cli.join.Joinable;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.StateLock;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Lan;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.settings.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "share", description = "Run the arm or vision alone, for a server on another machine to join.")
final class ShareCommand implements Runnable {
    private static final String EVERYWHERE = "0.0.0.0";

    private final Invocation invocation;

    @Parameters(paramLabel = "arm|vision", converter = Joinable.Converter.class, description = "The service to run.")
    private Joinable shared = Joinable.VISION;

    @Option(
            names = "--address",
            paramLabel = "HOST",
            description = "The name or address by which the server reaches this machine (default: its LAN address).")
    private Optional<String> host = Optional.empty();

    @Option(names = "--port", paramLabel = "N", description = "Where it listens (default: 8051 or 8052).")
    private Optional<Integer> port = Optional.empty();

    @Option(names = "--ticket", description = "Only print the ticket for `physiclaw join`.")
    private boolean ticketOnly;

    ShareCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Settings settings = invocation.settings();
        int chosenPort = port.orElse(shared.endpoint.address(settings).getPort());
        if (chosenPort < 1 || chosenPort > 65535) {
            throw new Problem("--port must be from 1 to 65535, not %d.".formatted(chosenPort));
        }
        Path state = settings.home().state();
        if (ticketOnly) {
            invocation.terminal().say(ticket(chosenPort, state).reveal());
            return;
        }
        // A unit that starts at boot may have no LAN address yet, and its output is a log.
        Optional<JoinTicket> shown =
                invocation.terminal().interactive() ? Optional.of(ticket(chosenPort, state)) : Optional.empty();
        serve(chosenPort, state, () -> announce(chosenPort, shown));
    }

    private void serve(int chosenPort, Path state, Runnable started) {
        Ports.requireFree(EVERYWHERE, chosenPort, "Stop what uses it, or choose another --port.");
        JoinTicket own = JoinTicket.issue(shared.endpoint, HostAndPort.fromParts(Loopback.HOST, chosenPort), state);
        var environment = invocation
                .withSetting(shared.endpoint.setting(), HostAndPort.fromParts(EVERYWHERE, chosenPort))
                .environment();
        try (Supervisor supervisor = invocation.supervisor()) {
            if (shared == Joinable.ARM) {
                supervisor.whenStopped(StateLock.take(state)::release);
            } else {
                supervisor.fetchModels(environment, List.of());
            }
            supervisor.expectTls();
            supervisor.start(shared.service, environment, List.of());
            supervisor.awaitStart(
                    shared.service, () -> Joinable.connectionError(own).isEmpty());
            supervisor.keepAlive();
            started.run();
            while (!supervisor.stopsWithin(Duration.ofDays(1))) {
                // Only a signal ends it.
            }
        }
    }

    private JoinTicket ticket(int chosenPort, Path state) {
        String name = host.orElseGet(() -> Lan.address("Give the one by which the server reaches it with --address."));
        if (!name.matches("[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?") && !HostSpecifier.isValid(name)) {
            throw new Problem("--address must be a host's name or an IP address, without a port.");
        }
        return JoinTicket.issue(shared.endpoint, HostAndPort.fromParts(name, chosenPort), state);
    }

    private void announce(int chosenPort, Optional<JoinTicket> shown) {
        Terminal terminal = invocation.terminal();
        terminal.say("Sharing %s on port %d, over TLS.".formatted(shared.service, chosenPort));
        terminal.say(shown.map(ticket ->
                        "On the server, run `physiclaw join` and paste this ticket, which is a secret:\n\n%s\n"
                                .formatted(ticket.reveal()))
                .orElse(
                        "Its ticket is a secret, so only a terminal is shown it. `physiclaw share %s --ticket` prints it."
                                .formatted(shared)));
    }
}
