package io.physiclaw.arm.app;

import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.common.storage.VersionedFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** Keeps a stop in force through restarts, until the owner resumes. */
final class StopLatch {
    record Stopped(String since) {}

    private final Arm arm;
    private final VersionedFile<Stopped> file;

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
            arm.stop();
        }
    }

    void resume() {
        file.delete();
        arm.resume();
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
