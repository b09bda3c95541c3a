package io.physiclaw.cli;

import io.physiclaw.cli.install.InstallLayout;
import io.physiclaw.cli.install.PathEntry;
import io.physiclaw.cli.install.Platform;
import io.physiclaw.cli.install.SearchPath;
import io.physiclaw.cli.install.SystemdUnit;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "install", description = "Put physiclaw on your PATH, with completion for bash. Nothing is moved.")
final class InstallCommand implements Runnable {
    private final Invocation invocation;
    private final boolean windows = Platform.ofThisProcess().isWindows();

    @Option(
            names = "--bin",
            paramLabel = "DIR",
            description = "A folder on PATH (default: ~/.local/bin, or WindowsApps).")
    private Optional<Path> bin = Optional.empty();

    @Option(names = "--undo", description = "Take it off again. Your settings and data stay.")
    private boolean undo;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    InstallCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Terminal terminal = invocation.terminal();
        Path folder = bin.orElseGet(this::usualFolder).toAbsolutePath().normalize();
        var entry = new PathEntry(folder, new InstallLayout(invocation.install()).launcher());
        Path completion = folderIn("XDG_DATA_HOME", ".local/share").resolve("bash-completion/completions/physiclaw");
        try {
            if (undo) {
                entry.remove();
                Files.deleteIfExists(completion);
                terminal.say("physiclaw is no longer in " + folder);
                return;
            }
            entry.create();
            terminal.say("%s now runs PhysiClaw from %s, so leave that folder in place."
                    .formatted(entry.file(), invocation.install()));
            if (!windows) {
                Files.createDirectories(completion.getParent());
                Files.writeString(completion, completionScript(spec));
            }
        } catch (IOException e) {
            throw new Problem("Cannot change %s (%s). Check its permissions.".formatted(completion, e), e);
        }
        terminal.say(isOnPath(folder) ? "Next: physiclaw doctor" : howToAdd(folder));
    }

    private static String completionScript(CommandSpec command) {
        return AutoComplete.bash(command.root().name(), command.root().commandLine());
    }

    private Path usualFolder() {
        return windows
                ? folderIn("LOCALAPPDATA", "AppData/Local").resolve("Microsoft/WindowsApps")
                : userHome().resolve(".local/bin");
    }

    private Path folderIn(String variable, String belowUserHome) {
        String value = invocation.environment().getOrDefault(variable, "");
        return value.isEmpty() ? userHome().resolve(belowUserHome) : Path.of(value);
    }

    /** The shell's idea of it, since the shell is what has to find the files. */
    private Path userHome() {
        return Path.of(invocation.environment().getOrDefault("HOME", System.getProperty("user.home")));
    }

    private boolean isOnPath(Path folder) {
        return SearchPath.folders(invocation.environment()).anyMatch(folder.toFile()::equals);
    }

    private String howToAdd(Path folder) {
        return folder + " is not on your PATH yet. "
                + (windows
                        ? "Add it under \"Edit environment variables for your account\"."
                        : "Add this to ~/.profile, or ~/.zprofile, and log in again:\n  export PATH='%s':\"$PATH\""
                                .formatted(folder.toString().replace("'", "'\\''")));
    }

    @Command(name = "completion", description = "Print the completion script for bash and zsh.")
    static final class Completion implements Runnable {
        private final Terminal terminal;

        @Spec
        private CommandSpec spec = CommandSpec.create();

        Completion(Invocation invocation) {
            terminal = invocation.terminal();
        }

        @Override
        public void run() {
            terminal.say(completionScript(spec));
        }
    }

    @Command(name = "systemd", description = "Print a systemd unit that runs the server as you, from boot.")
    static final class Systemd implements Runnable {
        private final Invocation invocation;

        Systemd(Invocation invocation) {
            this.invocation = invocation;
        }

        @Override
        public void run() {
            invocation
                    .terminal()
                    .say(SystemdUnit.text(
                            new InstallLayout(invocation.install()).launcher(),
                            System.getProperty("user.name"),
                            invocation.environment()));
        }
    }
}
