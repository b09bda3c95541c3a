package io.physiclaw.arm.stroke;

import io.physiclaw.common.storage.StoredFile;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** Whether a Z stepper may have the tip down. A board that restarts then takes that height for its upper level. */
public final class TipNote {
    record Lowered(String since) {}

    private final Optional<VersionedFile<Lowered>> file;
    private boolean mayBeDown;

    private TipNote(Optional<VersionedFile<Lowered>> file) {
        this.file = file;
        mayBeDown = file.filter(note -> Files.exists(note.path())).isPresent();
    }

    static TipNote inMemory() {
        return new TipNote(Optional.empty());
    }

    /** It outlives a power cut, and a kill after which opening the port restarts the board. */
    public static TipNote in(Path state) {
        return new TipNote(Optional.of(StoredFile.TIP_DOWN.in(state, Lowered.class)));
    }

    synchronized boolean mayBeDown() {
        return mayBeDown;
    }

    synchronized void noteDown() {
        file.ifPresent(note -> note.replace(new Lowered(Instant.now().toString())));
        mayBeDown = true;
    }

    synchronized void noteUp() {
        if (mayBeDown) {
            file.ifPresent(VersionedFile::delete);
            mayBeDown = false;
        }
    }
}
