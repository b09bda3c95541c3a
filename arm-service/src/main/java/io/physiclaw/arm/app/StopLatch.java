package io.physiclaw.arm.app;

import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps a stop in force through restarts, until the owner resumes. */
final class StopLatch {
    record Stopped(String since) {}

    private final Arm arm;
    private final VersionedFile<Stopped> file;
    private final AtomicLong asked = new AtomicLong();
    private long confirmed;

    StopLatch(Arm arm, Path state) {
        this.arm = arm;
        file = new VersionedFile<>(state.resolve("stopped.json"), Stopped.class, 1);
        if (Files.exists(file.path())) {
            arm.latch();
        }
    }

    void stop() {
        arm.latch();
        try {
            file.write(new Stopped(Instant.now().toString()));
        } catch (Problem unwritten) {
            leaveEmptyFile();
        } finally {
            confirm(asked.incrementAndGet());
        }
    }

    void resume() {
        file.delete();
        arm.resume();
    }

    /** One reset of the board answers all who asked before it began, so a flood of stops makes no queue. */
    private synchronized void confirm(long request) {
        if (confirmed < request) {
            long latest = asked.get();
            arm.stop();
            confirmed = latest;
        }
    }

    /** The file counts by being there, and an empty one fits on a full disk. */
    private void leaveEmptyFile() {
        try {
            AtomicFiles.write(file.path(), new byte[0]);
        } catch (Problem problem) {
            throw new Problem(
                    "The arm is stopped, but only until its service restarts. " + problem.getMessage(), problem);
        }
    }
}
