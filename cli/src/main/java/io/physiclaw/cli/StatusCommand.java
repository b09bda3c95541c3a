package io.physiclaw.cli;

import com.google.common.collect.Iterables;
import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "status", description = "Show each part of the rig and what it needs. Exits 0 only if it is ready.")
final class StatusCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Mixin
    private final PortOption portOption = new PortOption();

    StatusCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        Settings settings = portOption.applyTo(invocation).settings();
        Terminal terminal = invocation.terminal();
        int port = settings.server().port();
        try (var rig = new RigClient(settings)) {
            Optional<RigStatus> status = rig.findStatus();
            if (status.isEmpty()) {
                terminal.say(RigClient.noServer(port));
                showUnusable(UnusableFiles.in(new HomeFiles(settings.home())));
                return 1;
            }
            Iterables.concat(Part.all(status.get()), List.of(agent(settings))).forEach(this::show);
            List<String> unusable = UnusableFiles.of(status.get(), settings);
            showUnusable(unusable);
            if (!status.get().getReady() || !unusable.isEmpty()) {
                return 1;
            }
            terminal.say("Ready: " + McpLocation.find(settings.home(), port).address());
            return 0;
        }
    }

    private void showUnusable(List<String> unusableFiles) {
        unusableFiles.forEach(line -> show(new Part("Stored file", false, line)));
        if (!unusableFiles.isEmpty()) {
            invocation.terminal().say(UnusableFiles.CONSEQUENCE);
        }
    }

    private void show(Part part) {
        invocation
                .terminal()
                .say("%-12s %-10s %s"
                        .formatted(part.name(), part.ready() ? "ok" : "not ready", part.detail())
                        .strip());
    }

    /** MCP works without it, so it does not affect the exit status. */
    private static Part agent(Settings settings) {
        try {
            return AgentLink.find(settings)
                    .map(link -> {
                        try (link) {
                            return new Part(
                                    "Agent",
                                    link.status().getReady(),
                                    link.status().getDetail());
                        }
                    })
                    .orElse(new Part("Agent", false, AgentLink.ABSENT));
        } catch (Problem unusableFile) {
            return new Part("Agent", false, unusableFile.getMessage());
        }
    }
}
