package io.physiclaw.arm.app;

import io.physiclaw.arm.stroke.Arm;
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
            arm.stop();
        }
    }

    void stop() {
        arm.stop();
        file.write(new Stopped(Instant.now().toString()));
    }

    void resume() {
        file.delete();
        arm.resume();
    }
}
