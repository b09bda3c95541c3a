package io.physiclaw.cli.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;

/** Renames that replace no file, and can all be taken back. */
final class UndoableMoves {
    private record Done(Path from, Path to) {}

    private final Deque<Done> newestFirst = new ArrayDeque<>();

    void move(Path from, Path to) throws IOException {
        Path folder = Objects.requireNonNull(to.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Files.move(from, to);
        newestFirst.push(new Done(from, to));
    }

    void undo() throws IOException {
        for (Done done : newestFirst) {
            Files.move(done.to(), done.from());
        }
    }
}
