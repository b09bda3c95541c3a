package io.physiclaw.cli.rig;

import com.google.common.net.HostAndPort;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/** Where a server's MCP is reached from this machine. */
public record McpLocation(String boundHost, int port, Path state) {
    /** A server that has no file under running/ here can still be called if it is on loopback. */
    public static McpLocation find(Home home, int port) {
        return running(home, port).orElse(new McpLocation(Loopback.HOST, port, home.state()));
    }

    /** Where no server runs, the one that these settings would start. */
    public static McpLocation runningOrExpected(Settings settings) {
        Settings.Server server = settings.server();
        return running(settings.home(), server.port())
                .orElse(new McpLocation(
                        server.host(), server.port(), settings.home().state()));
    }

    private static Optional<McpLocation> running(Home home, int port) {
        return RunningServer.find(home, port).map(found -> new McpLocation(found.host(), port, Path.of(found.state())));
    }

    public URI address() {
        return URI.create("http://" + HostAndPort.fromParts(Loopback.ifEverywhere(boundHost), port) + "/mcp");
    }

    /** Empty where no token is needed. */
    public Optional<Path> tokenFile() {
        return Loopback.includes(boundHost)
                ? Optional.empty()
                : Optional.of(Credential.file(Credential.Link.MCP, state));
    }

    public Optional<Credential> token() {
        return tokenFile().map(file -> Credential.of(Credential.Link.MCP, state));
    }
}
