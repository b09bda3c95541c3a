package io.physiclaw.cli.server;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.settings.Settings;
import java.util.function.Consumer;

/** The server that runs on the port, or else one that runs only for the length of some work. */
public final class OnDemandServer {
    private OnDemandServer() {}

    public static void use(Invocation invocation, Consumer<RigClient> work) {
        Settings settings = invocation.settings();
        Terminal terminal = invocation.terminal();
        try (var running = new RigClient(settings)) {
            if (running.findStatus().isPresent()) {
                terminal.say("Using the %s.".formatted(running));
                work.accept(running);
                return;
            }
        }
        try (var server = LocalServer.reserve(invocation)) {
            server.fetchModels(invocation);
            terminal.say("Starting the services for this command alone. `physiclaw` keeps them running.");
            work.accept(server.start(invocation));
        }
    }
}
