package io.physiclaw.agent.journal;

import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Stores a picture of the screen after each turn, until its retention time has passed. */
public final class TurnPictures {
    private static final System.Logger LOG = System.getLogger(TurnPictures.class.getName());

    private final Path folder;
    private final Supplier<Duration> kept;
    private final Clock clock;

    public TurnPictures(Path state, Supplier<Duration> kept, Clock clock) {
        this.folder = state.resolve("pictures");
        this.kept = kept;
        this.clock = clock;
    }

    public void save(long session, int turn, byte[] jpeg) {
        if (!kept.get().isZero() && jpeg.length > 0) {
            AtomicFiles.write(file(session, turn), jpeg);
        }
    }

    public Optional<Path> find(long session, int turn) {
        return Optional.of(file(session, turn)).filter(Files::exists);
    }

    public byte[] read(long session, int turn) {
        try {
            return Files.readAllBytes(file(session, turn));
        } catch (IOException e) {
            throw new Problem("That turn took no picture, or it is no longer kept.", e);
        }
    }

    public void discardOld() {
        if (Files.notExists(folder)) {
            return;
        }
        Instant oldest = clock.instant().minus(kept.get());
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                if (Files.getLastModifiedTime(file).toInstant().isBefore(oldest)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            LOG.log(Level.WARNING, "Old pictures in %s could not be deleted (%s).".formatted(folder, e));
        }
    }

    private Path file(long session, int turn) {
        return folder.resolve("%d-%d.jpg".formatted(session, turn));
    }
}
