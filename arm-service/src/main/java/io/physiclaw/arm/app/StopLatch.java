package io.physiclaw.arm.app;

import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.StopNote;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicLong;

/** Keeps a stop in force through restarts, until the owner resumes. */
final class StopLatch {
    private final Arm arm;
    private final VersionedFile<StopNote> file;
    private final AtomicLong asked = new AtomicLong();
    private long confirmed;

    StopLatch(Arm arm, Path state) {
        this.arm = arm;
        file = StopNote.in(state);
        if (Files.exists(file.path())) {
            arm.latch();
        }
    }

    void stop() {
        arm.latch();
        try {
            file.write(StopNote.now());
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
            if (!Files.exists(file.path())) {
                AtomicFiles.write(file.path(), new byte[0]);
            }
        } catch (Problem problem) {
            throw new Problem(
                    "The arm is stopped, but only until its service restarts. " + problem.getMessage(), problem);
        }
    }
}
