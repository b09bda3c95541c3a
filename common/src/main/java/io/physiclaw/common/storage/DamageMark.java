package io.physiclaw.common.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Some damage shows only to the code that understands a file. That code leaves a hidden mark beside it, by which any
 * process can name the file. The mark lapses when the file changes.
 */
public final class DamageMark {
    private DamageMark() {}

    public static void put(Path file) {
        try {
            if (!isOn(file)) {
                FileStamp.of(file)
                        .ifPresent(stamp ->
                                AtomicFiles.write(markOf(file), stamp.text().getBytes(UTF_8)));
            }
        } catch (Problem unwritable) {
            // The caller is about to name the file itself.
        }
    }

    public static void remove(Path file) {
        try {
            Files.deleteIfExists(markOf(file));
        } catch (IOException readOnly) {
            // Whoever can write here removes it at their next reading.
        }
    }

    static boolean isOn(Path file) {
        try {
            return Files.exists(markOf(file))
                    && FileStamp.of(file).equals(Optional.of(new FileStamp(Files.readString(markOf(file)))));
        } catch (IOException removed) {
            return false;
        }
    }

    private static Path markOf(Path file) {
        return file.resolveSibling(".%s.damaged".formatted(file.getFileName()));
    }
}
