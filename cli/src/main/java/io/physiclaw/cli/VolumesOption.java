package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.storage.StoredFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** For the commands that work on the stored files themselves. They need no settings, which may be what is broken. */
final class VolumesOption {
    /** Given by docker/physiclaw. */
    @Option(names = "--volumes", hidden = true)
    private Optional<Path> volumes = Optional.empty();

    HomeFiles filesOf(Invocation invocation) {
        Home home = Home.from(invocation.environment());
        if (volumes.isEmpty()
                && !Files.exists(StoredFile.AGENT_DATABASE.pathIn(home.state()))
                && isAgentElsewhere(invocation)) {
            throw new Problem(
                    "The agent keeps its files elsewhere, so this would miss them. Under Compose, run it through docker/physiclaw.");
        }
        return new HomeFiles(home, volumes);
    }

    private static boolean isAgentElsewhere(Invocation invocation) {
        try {
            return !Loopback.includes(invocation.settings().engine().address().getHost());
        } catch (Problem brokenSettings) {
            return false;
        }
    }
}
