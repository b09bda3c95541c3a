package io.physiclaw.cli.process;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import io.physiclaw.common.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps a second server off one rig. The system releases it if this process is killed. */
public final class StateLock {
    private final FileChannel file;

    private StateLock(FileChannel file) {
        this.file = file;
    }

    public static StateLock take(Path state) {
        try {
            var file = FileChannel.open(Files.createDirectories(state).resolve("server.lock"), CREATE, WRITE);
            if (file.tryLock() == null) {
                file.close();
                throw new Problem("Another PhysiClaw is already running on %s. Stop it, or use it through its --port."
                        .formatted(state));
            }
            return new StateLock(file);
        } catch (IOException e) {
            throw new Problem(
                    "Cannot use the folder %s (%s). Check its permissions, or set PHYSICLAW_HOME.".formatted(state, e),
                    e);
        }
    }

    public void release() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
