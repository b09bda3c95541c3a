package io.physiclaw.cli.process;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.base.Stopwatch;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.common.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Keeps a second server off one rig. A command that must change the rig's files asks for it by holding a second lock,
 * to which a server yields. The system releases both if their process is killed.
 */
public final class StateLock {
    private static final String SERVER = "server.lock";
    private static final String PAUSE = "pause.lock";
    private static final Duration SERVER_STOP_TIMEOUT = Duration.ofSeconds(75);
    private static final Duration PAUSE_LOCK_TIMEOUT = Duration.ofSeconds(3);
    private static final Duration POLL = Duration.ofMillis(100);

    private final List<FileChannel> files;

    private StateLock(FileChannel... files) {
        this.files = List.of(files);
    }

    public static StateLock take(Path state) {
        return new StateLock(lock(state, SERVER, Duration.ZERO)
                .orElseThrow(() ->
                        new Problem("Another PhysiClaw is already running on %s. Stop it, or use it through its --port."
                                .formatted(state))));
    }

    /** @param waiting runs if a server has the lock, and must stop first */
    public static StateLock takeOver(Path state, Runnable waiting) {
        FileChannel pause = lock(state, PAUSE, PAUSE_LOCK_TIMEOUT)
                .orElseThrow(() -> new Problem("Another command is changing the files in %s.".formatted(state)));
        Optional<FileChannel> server = lock(state, SERVER, Duration.ZERO).or(() -> {
            waiting.run();
            return lock(state, SERVER, SERVER_STOP_TIMEOUT);
        });
        if (server.isEmpty()) {
            close(pause);
            throw new Problem(
                    "Nothing was changed: what runs on %s did not pause. Stop it, or let it finish.".formatted(state));
        }
        return new StateLock(server.get(), pause);
    }

    public static boolean isPauseRequested(Path state) {
        // The lock is shared, so that one check is not taken for a request by another check.
        try (var pause = FileChannel.open(state.resolve(PAUSE), READ)) {
            return pause.tryLock(0, Long.MAX_VALUE, true) == null;
        } catch (IOException neverRequested) {
            return false;
        }
    }

    public static void awaitEndOfPause(Path state) {
        while (isPauseRequested(state)) {
            Uninterruptibles.sleepUninterruptibly(POLL);
        }
    }

    public void release() {
        files.forEach(StateLock::close);
    }

    private static Optional<FileChannel> lock(Path state, String name, Duration timeout) {
        try {
            var waited = Stopwatch.createStarted();
            var file = FileChannel.open(Files.createDirectories(state).resolve(name), CREATE, WRITE);
            while (file.tryLock() == null) {
                if (waited.elapsed().compareTo(timeout) >= 0) {
                    file.close();
                    return Optional.empty();
                }
                Uninterruptibles.sleepUninterruptibly(POLL);
            }
            return Optional.of(file);
        } catch (IOException e) {
            throw new Problem(
                    "Cannot use the folder %s (%s). Check its permissions, or set PHYSICLAW_HOME.".formatted(state, e),
                    e);
        }
    }

    private static void close(FileChannel file) {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
