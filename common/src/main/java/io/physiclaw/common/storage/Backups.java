package io.physiclaw.common.storage;

import com.google.common.hash.Hashing;
import java.nio.file.Path;

/** Copies of stored files, made before a migration or a replacement that could lose something. */
public final class Backups {
    private static final int DIGITS = 8;

    private Backups() {}

    /** The copy lies beside the file. It is named by its content, so a step that is tried again adds none. */
    public static void keep(Path file, byte[] content) {
        String digest = Hashing.sha256().hashBytes(content).toString().substring(0, DIGITS);
        AtomicFiles.write(file.resolveSibling("%s.%s.bak".formatted(file.getFileName(), digest)), content);
    }
}
