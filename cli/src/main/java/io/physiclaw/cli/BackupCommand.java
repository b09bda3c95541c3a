package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.storage.BackupWriter;
import io.physiclaw.cli.storage.PrivateZip;
import io.physiclaw.cli.terminal.Terminal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "backup",
        description = "Pack the settings and all stored data into one file. The server may go on running.")
final class BackupCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A new file, or a folder (default: this one).")
    private Optional<Path> place = Optional.empty();

    @Mixin
    private final VolumesOption volumes = new VolumesOption();

    BackupCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() {
        Terminal terminal = invocation.terminal();
        Path archive = PrivateZip.choose(place, "backup");
        BackupWriter.Packed packed = BackupWriter.write(volumes.filesOf(invocation), archive, Physiclaw.Version.text());
        terminal.say("Packed %d files into %s. It holds your keys and the phone's passcode, unencrypted."
                .formatted(packed.files(), archive));
        packed.unusable()
                .forEach(fault -> terminal.warn(Terminal.plain(fault.summary())
                        + " This backup has no sound copy of it, so keep an older one."));
        return packed.unusable().isEmpty() ? 0 : 1;
    }
}
