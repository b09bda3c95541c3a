package io.physiclaw.cli;

import io.physiclaw.cli.mcp.Client;
import io.physiclaw.cli.mcp.Route;
import io.physiclaw.cli.mcp.ServerAddress;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "connect", description = "Print the settings that connect an MCP client. Changes nothing.")
final class ConnectCommand implements Runnable {
    static final String LAUNCHER_PROPERTY = "physiclaw.launcher";

    private final Invocation invocation;

    @Parameters(
            paramLabel = "CLIENT",
            converter = Client.Converter.class,
            description = "One of ${COMPLETION-CANDIDATES}.")
    private Client client = Client.CLAUDE_DESKTOP;

    @Option(names = "--stdio", description = "Go through `physiclaw mcp`, as Claude Desktop always does.")
    private boolean stdio;

    @Mixin
    private final ServerOptions options = new ServerOptions();

    ConnectCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    /** Standard output holds the settings alone. */
    @Override
    public void run() {
        Terminal terminal = invocation.terminal();
        ServerAddress server = options.locate(invocation).get();
        Route route =
                client.takesAnAddress() && !stdio ? new Route.Http(server.forCaller(client.toString())) : bridge();
        terminal.warn(client.directions());
        if (route instanceof Route.Http && server.authorization().isPresent()) {
            terminal.warn("It holds the token that lets anyone use the phone, so keep it out of shared files.");
            if (Loopback.includes(server.url().getHost())) {
                terminal.warn("On another machine, put this one's address in place of %s."
                        .formatted(server.url().getHost()));
            }
        }
        terminal.warn("");
        terminal.say(client.settings(route));
    }

    /** A desktop app has none of the shell's variables, not even its PATH. */
    private Route bridge() {
        String launcher = System.getProperty(LAUNCHER_PROPERTY, "");
        if (launcher.isEmpty()) {
            throw new Problem("A client cannot start this copy of the command. Run `physiclaw connect` from an archive"
                    + " or a checkout on the client's machine, with --url if the server is elsewhere.");
        }
        List<String> command =
                new ArrayList<>(launcher.matches("(?i).*\\.(bat|cmd)") ? List.of("cmd", "/c") : List.of());
        command.addAll(List.of(Path.of(launcher).toAbsolutePath().normalize().toString(), "mcp"));
        command.addAll(options.asArguments(invocation));
        Path home = Home.from(invocation.environment()).root();
        return new Route.Stdio(
                command,
                new TreeMap<>(
                        Map.of("JAVA_HOME", System.getProperty("java.home"), Home.ROOT_VARIABLE, home.toString())));
    }
}
