package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.server.LocalServer;
import java.time.Duration;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "server", description = "Run the rig that set-up found, and serve MCP until Ctrl-C.")
final class ServerCommand implements Runnable {
    private static final Duration SETTLE_TIMEOUT = Duration.ofSeconds(10);

    private final Invocation original;

    @Mixin
    private final PortOption port = new PortOption();

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where MCP listens (default: server.host, or 127.0.0.1). Off loopback, clients need a token.")
    private Optional<String> host = Optional.empty();

    ServerCommand(Invocation original) {
        this.original = original;
    }

    @Override
    public void run() {
        Invocation invocation = port.applyTo(
                host.map(name -> original.withSetting("server.host", name)).orElse(original));
        // Only a signal or a failure ends it.
        while (true) {
            runUntilPaused(invocation);
        }
    }

    private static void runUntilPaused(Invocation invocation) {
        try (var server = LocalServer.reserve(invocation)) {
            server.fetchModels(invocation);
            RigClient rig = server.start(invocation);
            server.report(rig.awaitStatus(Part::haveSettled, SETTLE_TIMEOUT));
            server.startAgent();
            server.reportUntil(() -> false);
        }
    }
}
