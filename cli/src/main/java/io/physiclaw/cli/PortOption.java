package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import java.util.Optional;
import picocli.CommandLine.Option;

final class PortOption {
    private static final int HIGHEST = 65533;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The server's MCP port (default: server.port, or " + Settings.DEFAULT_PORT + ").")
    private Optional<Integer> port = Optional.empty();

    Optional<Integer> given() {
        return port;
    }

    Invocation applyTo(Invocation invocation) {
        if (port.isEmpty()) {
            return invocation;
        }
        if (port.get() < 1 || port.get() > HIGHEST) {
            throw new Problem("--port must be from 1 to %d, not %d.".formatted(HIGHEST, port.get()));
        }
        return invocation.withSetting("server.port", port.get());
    }
}
