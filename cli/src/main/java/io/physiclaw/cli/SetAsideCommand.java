package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.storage.HomeFiles;
import io.physiclaw.cli.storage.HomeFiles.Entry;
import io.physiclaw.cli.storage.ServerPause;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.storage.Backups;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "set-aside",
        description = "Rename each unusable stored file, to go on without it. A running server pauses for it.")
final class SetAsideCommand implements Runnable {
    private final Invocation invocation;

    @Mixin
    private final VolumesOption volumes = new VolumesOption();

    SetAsideCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Terminal terminal = invocation.terminal();
        HomeFiles home = volumes.filesOf(invocation);
        List<Entry> unusable = home.present().stream()
                .filter(entry -> entry.fault().isPresent())
                .toList();
        if (unusable.isEmpty()) {
            terminal.say("Every stored file can be used, so nothing was set aside.");
            return;
        }
        List<String> rigs = unusable.stream()
                .filter(entry -> !entry.isShared())
                .map(Entry::section)
                .toList();
        new ServerPause(home, terminal)
                .around(
                        rigs,
                        () -> unusable.stream()
                                .flatMap(entry -> entry.presentParts().stream())
                                .map(file -> "%s is now %s."
                                        .formatted(file, Backups.setAside(file).getFileName()))
                                .toList())
                .forEach(line -> terminal.say(Terminal.plain(line)));
    }
}
