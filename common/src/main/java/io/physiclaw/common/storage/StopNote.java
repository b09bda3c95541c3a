package io.physiclaw.common.storage;

import java.nio.file.Path;
import java.time.Instant;

/** The file that makes the arm start in the stopped state. A stop writes it, and so does a restore. */
public record StopNote(String since) {
    public static VersionedFile<StopNote> in(Path state) {
        return StoredFile.STOP.in(state, StopNote.class);
    }

    public static StopNote now() {
        return new StopNote(Instant.now().toString());
    }
}
