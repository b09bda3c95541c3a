package io.physiclaw.benchmarks.soak;

import io.physiclaw.testkit.AgentDatabase;
import java.io.File;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** Retention counts in days. This backdates what the agent has stored, so that it has to delete it within the hour. */
record Ageing(Path home) {
    private static final Duration LEFT_ALONE = Duration.ofMinutes(10);

    void backdate() throws SQLException {
        long before = System.currentTimeMillis() - LEFT_ALONE.toMillis();
        for (File picture : pictures()) {
            if (picture.lastModified() < before) {
                picture.setLastModified(0);
            }
        }
        AgentDatabase.execute(home, """
                UPDATE session SET started_ms = 0 WHERE started_ms < %1$d;
                UPDATE run SET changed_ms = 0 WHERE changed_ms < %1$d;
                """.formatted(before));
    }

    long overduePictures() {
        return pictures().stream()
                .filter(picture -> picture.lastModified() == 0)
                .count();
    }

    private List<File> pictures() {
        return List.of(
                Objects.requireNonNullElse(home.resolve("pictures").toFile().listFiles(), new File[0]));
    }
}
