package io.physiclaw.common.storage;

import com.google.common.hash.Hashing;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;

/** Stored files that are kept beside their successors, under names that end in {@code .bak}. */
public final class Backups {
    private static final int DIGITS = 8;

    private Backups() {}

    /** A copy from before a migration. It is named by its content, so a step that is tried again adds none. */
    public static void keep(Path file, byte[] content) {
        String digest = Hashing.sha256().hashBytes(content).toString().substring(0, DIGITS);
        AtomicFiles.write(beside(file, digest), content);
    }

    /** Renames the file, which needs neither free space nor leave to read it. */
    public static Path setAside(Path file) {
        Path kept = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> beside(file, Integer.toString(number)))
                .filter(name -> !Files.exists(name))
                .findFirst()
                .orElseThrow();
        try {
            Files.move(file, kept);
        } catch (IOException e) {
            throw new Problem("Cannot set %s aside (%s). Check its folder's permissions.".formatted(file, e), e);
        }
        DamageMark.remove(file);
        return kept;
    }

    private static Path beside(Path file, String label) {
        return file.resolveSibling("%s.%s.bak".formatted(file.getFileName(), label));
    }
}
