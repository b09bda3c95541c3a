package io.physiclaw.agent.claude;

import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.ModelSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** Builds the command line and its private files. Any user can read a command line, so it has no secret or task. */
final class ClaudeLaunch implements AutoCloseable {
    /** What would change the command's account or send the session elsewhere, and our own secrets. A headless login passes. */
    private static final Pattern WITHHELD =
            Pattern.compile("(?!CLAUDE_CODE_OAUTH_TOKEN$)((ANTHROPIC|CLAUDE|OTEL|PHYSICLAW)_.*|CLAUDECODE|.*_API_KEY)");

    private static final Map<String, String> SWITCHES = Map.of(
            // Even without tools, it would read any file that the task names after an @.
            "CLAUDE_CODE_DISABLE_ATTACHMENTS", "1",
            "CLAUDE_CODE_DISABLE_CLAUDE_MDS", "1",
            "CLAUDE_CODE_DISABLE_AUTO_MEMORY", "1",
            // A call that it gave up on or left running could be made twice.
            "CLAUDE_CODE_DISABLE_BACKGROUND_TASKS", "1",
            "CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT", "0",
            "MCP_TOOL_TIMEOUT", Long.toString(Duration.ofHours(1).toMillis()),
            "ENABLE_TOOL_SEARCH", "false",
            "DISABLE_AUTOUPDATER", "1");

    private final Path folder = Files.createTempDirectory("physiclaw-claude-");
    private final ProcessBuilder builder;

    ClaudeLaunch(ModelSettings settings, Map<String, String> environment, String instructions, ToolEndpoint endpoint)
            throws IOException {
        Path prompt = Files.writeString(folder.resolve("instructions.md"), instructions);
        Path servers = Files.writeString(
                folder.resolve("mcp.json"), endpoint.clientConfig().toString());
        List<String> command = new ArrayList<>(List.of(settings.claude().command(), "--print", "--verbose"));
        command.addAll(List.of("--model", settings.requireChosen().id(), "--system-prompt-file", prompt.toString()));
        command.addAll(List.of("--input-format", "stream-json", "--output-format", "stream-json"));
        command.addAll(List.of("--include-partial-messages", "--no-session-persistence"));
        command.addAll(List.of("--tools", "", "--setting-sources", "", "--disable-slash-commands"));
        command.addAll(List.of("--strict-mcp-config", "--mcp-config", servers.toString()));
        command.addAll(List.of("--allowedTools", "mcp__" + ToolEndpoint.NAME, "--permission-mode", "dontAsk"));
        builder = new ProcessBuilder(command)
                .directory(Files.createDirectory(folder.resolve("empty")).toFile())
                .redirectErrorStream(true);
        Map<String, String> variables = builder.environment();
        variables.clear();
        variables.putAll(environment);
        variables.keySet().removeIf(WITHHELD.asMatchPredicate());
        variables.putAll(SWITCHES);
        // The endpoint's token must not pass through a proxy.
        String unproxied = environment.getOrDefault("no_proxy", environment.getOrDefault("NO_PROXY", ""));
        for (String name : List.of("no_proxy", "NO_PROXY")) {
            variables.put(name, unproxied.equals("*") ? unproxied : Loopback.HOST + "," + unproxied);
        }
    }

    Process start() throws IOException {
        return builder.start();
    }

    /** A process that ends the command and removes its files when its own input ends, as it does if we are killed. */
    Optional<Process> startWatcher(Process command) throws IOException {
        if (File.separatorChar != '/') {
            return Optional.empty();
        }
        String script = "trap '' INT HUP TERM; read -r _; kill -KILL \"$0\"; rm -rf \"$1\"";
        return Optional.of(new ProcessBuilder("/bin/sh", "-c", script, Long.toString(command.pid()), folder.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
    }

    @Override
    public void close() {
        FileUtils.deleteQuietly(folder.toFile());
    }
}
