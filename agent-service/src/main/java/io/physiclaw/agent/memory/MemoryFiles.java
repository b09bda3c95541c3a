package io.physiclaw.agent.memory;

import com.google.common.collect.Lists;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Reads memory. A file that cannot be read is warned of and left out, so that sessions go on. */
record MemoryFiles(Home home) {
    private static final System.Logger LOG = System.getLogger(MemoryFiles.class.getName());
    private static final int MOST_KILOBYTES = 1000;

    /** The lines that say something. In the demo, its own come after the real rig's. */
    List<String> lines(String name) {
        return Lists.reverse(TextFiles.places(home, name)).stream()
                .flatMap(file -> read(file).lines())
                .map(PromptLines::single)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** The real rig's text, in the demo. */
    String inherited(String name) {
        return TextFiles.places(home, name).stream()
                .skip(1)
                .findFirst()
                .map(MemoryFiles::read)
                .orElse("")
                .strip();
    }

    Stream<String> names() {
        return TextFiles.places(home, "memory").stream()
                .flatMap(folder -> TextFiles.list(folder).stream())
                .map(file -> file.getFileName().toString())
                .distinct();
    }

    private static String read(Path file) {
        try {
            return TextFiles.read(file, MOST_KILOBYTES).orElse("");
        } catch (Problem problem) {
            LOG.log(Level.WARNING, "Left out of memory: " + problem.getMessage());
            return "";
        }
    }
}
