package io.physiclaw.common.storage;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.WRITE;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Writes that leave a file whole or untouched, and readable by its owner alone. */
public final class AtomicFiles {
    private AtomicFiles() {}

    public static void write(Path file, byte[] content) {
        Path folder = Objects.requireNonNull(file.toAbsolutePath().getParent());
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), ".", ".draft");
            try {
                Files.write(draft, content, WRITE, SYNC);
                Files.move(draft, file, ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new Problem("Cannot write %s (%s). Check its folder's permissions and space.".formatted(file, e), e);
        }
    }
}
