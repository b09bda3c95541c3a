package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.Restoration;
import io.physiclaw.cli.storage.ServerPause;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.storage.StoredFile;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "restore",
        description = "Put a backup in place, keeping what was there. A running server pauses for it.")
final class RestoreCommand implements Runnable {
    private final Invocation invocation;

    @Parameters(paramLabel = "BACKUP", description = "A file that `physiclaw backup` made.")
    private Path archive = Path.of("");

    @Option(names = "--only", paramLabel = "NAME", description = "Restore this one file, as in agent.db.")
    private Optional<String> only = Optional.empty();

    @Option(names = "--check", description = "Only say whether it could be restored.")
    private boolean checkOnly;

    @Mixin
    private final VolumesOption volumes = new VolumesOption();

    RestoreCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Terminal terminal = invocation.terminal();
        HomeFiles home = volumes.filesOf(invocation);
        try (var restoration = Restoration.unpack(archive, home, only)) {
            String what = "%d %s from the backup of %s"
                    .formatted(
                            restoration.files(),
                            restoration.files() == 1 ? "file" : "files",
                            Terminal.plain(restoration.made()));
            restoration.warnings().forEach(warning -> terminal.warn(Terminal.plain(warning)));
            if (checkOnly) {
                terminal.say("%s can be restored. Nothing was changed.".formatted(what));
                return;
            }
            var kept = new ServerPause(home, terminal).around(restoration.rigs(), restoration::putInPlace);
            terminal.say("Restored %s.".formatted(what));
            kept.forEach(folder -> terminal.say("What was there before is in %s.".formatted(folder)));
            if (restoration.rigs().contains(HomeFiles.REAL_RIG)) {
                terminal.say(nextStep(home));
            }
        }
    }

    private static String nextStep(HomeFiles home) {
        boolean armIsJoined = StoredFile.TICKET.namesIn(home.stateOf(HomeFiles.REAL_RIG)).stream()
                .anyMatch(name -> name.contains("arm-"));
        return """
                %s What was done after the backup is forgotten, and could be done again.
                  1. Look at the tasks, jobs and payments in the console, and cancel what should not run.
                  2. Slide the carriage over the screen, where the camera can find it.
                  3. Run `physiclaw resume`.""".formatted(
                        armIsJoined
                                ? "The arm is on another machine, so this could not stop it: run `physiclaw stop` now."
                                : "The arm is stopped.");
    }
}
