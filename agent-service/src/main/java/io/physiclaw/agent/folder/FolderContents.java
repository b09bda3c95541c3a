package io.physiclaw.agent.folder;

import io.physiclaw.common.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The entries of a folder. A malformed one is skipped, and the others are still read. */
public record FolderContents<T>(List<T> entries, List<SkippedEntry> skipped) {

    /** Reads each folder inside the roots, in the order of their names. The reader refuses one with a Problem. */
    public static <T> FolderContents<T> read(List<Path> roots, Function<Path, T> reader) {
        List<T> entries = new ArrayList<>();
        List<SkippedEntry> skipped = new ArrayList<>();
        for (Path root : roots) {
            for (Path folder : TextFiles.list(root)) {
                try {
                    if (Files.isDirectory(folder)) {
                        entries.add(reader.apply(folder));
                    }
                } catch (Problem problem) {
                    skipped.add(new SkippedEntry(folder.getFileName().toString(), problem.getMessage()));
                }
            }
        }
        return new FolderContents<>(entries, skipped);
    }
}
