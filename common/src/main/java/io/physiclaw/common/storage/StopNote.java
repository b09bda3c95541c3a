package io.physiclaw.common.storage;

import java.nio.file.Path;
import java.time.Instant;

/** While this is in the arm's folder, the arm starts stopped. A stop leaves it there, and so does a restore. */
public record StopNote(String since) {
    public static VersionedFile<StopNote> in(Path state) {
        return StoredFile.STOP.in(state, StopNote.class);
    }

    public static StopNote now() {
        return new StopNote(Instant.now().toString());
    }
}
