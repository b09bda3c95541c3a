package io.physiclaw.cli;

import io.physiclaw.cli.mcp.ServerAddress;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.common.Problem;
import io.physiclaw.common.TextCleaner;
import io.physiclaw.common.settings.Settings;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Names the server for an MCP client: one on this machine by its port, or any by its address. */
final class ServerOptions {
    @Mixin
    private final PortOption port = new PortOption();

    @Option(names = "--url", paramLabel = "URL", description = "A server elsewhere: http://HOST:PORT/mcp.")
    private Optional<URI> url = Optional.empty();

    @Option(names = "--token-file", paramLabel = "FILE", description = "A copy of that server's credentials/mcp.")
    private Optional<Path> tokenFile = Optional.empty();

    /** Checks the options now, and reads the server's address and its token each time that it is asked. */
    Supplier<ServerAddress> locate(Invocation invocation) {
        if (url.isPresent()) {
            URI address = checked(url.get());
            tokenFile.ifPresent(ServerOptions::authorizationIn);
            return () -> new ServerAddress(address, tokenFile.map(ServerOptions::authorizationIn));
        }
        if (tokenFile.isPresent()) {
            throw new Problem(
                    "--token-file goes with --url. The token of a server on this machine is found without it.");
        }
        Settings settings = port.applyTo(invocation).settings();
        return () -> ServerAddress.of(McpLocation.runningOrExpected(settings));
    }

    /** The same choice, for a command that is run from any folder and without this shell's variables. */
    List<String> asArguments(Invocation invocation) {
        if (url.isEmpty()) {
            return List.of(
                    "--port",
                    Integer.toString(
                            port.applyTo(invocation).settings().server().port()));
        }
        List<String> arguments = new ArrayList<>(List.of("--url", url.get().toString()));
        tokenFile.ifPresent(file ->
                arguments.addAll(List.of("--token-file", file.toAbsolutePath().toString())));
        return arguments;
    }

    private static URI checked(URI url) {
        if (url.getHost() == null || !url.toString().matches("https?://[^?#@]+/mcp")) {
            throw new Problem("--url must look like http://HOST:PORT/mcp, with nothing after /mcp.");
        }
        return url;
    }

    private static String authorizationIn(Path file) {
        String token;
        try {
            token = TextCleaner.value(Files.readString(file));
        } catch (IOException e) {
            throw new Problem("Cannot read %s. Copy the server's credentials/mcp there.".formatted(file), e);
        }
        if (!token.matches("\\p{Graph}+")) {
            throw new Problem("%s must hold the token alone, as the server's credentials/mcp does.".formatted(file));
        }
        return "Bearer " + token;
    }
}
