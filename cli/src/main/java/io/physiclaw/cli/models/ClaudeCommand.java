package io.physiclaw.cli.models;

import io.physiclaw.cli.install.SearchPath;
import io.physiclaw.common.Problem;
import java.io.File;
import java.util.Map;
import java.util.stream.Stream;

/** The command behind the provider {@code claude-code}. */
public final class ClaudeCommand {
    private ClaudeCommand() {}

    public static void requireInstalled(String command, Map<String, String> environment) {
        Stream<File> places = new File(command).isAbsolute()
                ? Stream.of(new File(command))
                : SearchPath.folders(environment).map(folder -> new File(folder, command));
        if (places.noneMatch(file -> file.canExecute() || new File(file + ".exe").canExecute())) {
            throw new Problem("There is no command %s. Install Claude Code and log in, or set claude.command."
                    .formatted(command));
        }
    }
}
