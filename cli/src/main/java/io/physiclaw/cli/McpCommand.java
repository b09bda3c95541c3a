package io.physiclaw.cli;

import io.physiclaw.cli.mcp.StdioBridge;
import io.physiclaw.cli.mcp.Upstream;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.settings.Home;
import java.nio.file.Path;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "mcp", description = "Bridge an MCP client's standard input and output to the running server.")
final class McpCommand implements Runnable {
    private final Invocation invocation;

    @Mixin
    private final ServerOptions server = new ServerOptions();

    McpCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        // Two clients must never share a view, so each bridge is a caller of its own.
        var upstream = new Upstream(server.locate(invocation), "stdio-" + UUID.randomUUID());
        if (invocation.terminal().interactive()) {
            invocation
                    .terminal()
                    .warn("This bridge is for an MCP client to start: see `physiclaw connect`. It starts no server:"
                            + " `physiclaw` does. Ctrl-C ends it.");
        }
        Path cache = Home.from(invocation.environment()).root().resolve("cache").resolve("mcp");
        new StdioBridge(upstream, cache, invocation.terminal()).run();
    }
}
