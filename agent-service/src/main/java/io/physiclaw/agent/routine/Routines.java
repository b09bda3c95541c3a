package io.physiclaw.agent.routine;

import io.physiclaw.agent.database.JsonColumn;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Stores the opening calls of each job's last successful run, so that they can be replayed. */
public final class Routines {
    private final Jdbi database;

    public Routines(Jdbi database) {
        this.database = database;
    }

    /** A run that breaks off must not be begun the same way again, so a routine is gone until it is kept anew. */
    public List<RoutineStep> take(String jobKey) {
        return database.inTransaction(
                        handle -> handle.select("DELETE FROM routine WHERE job_key = ? RETURNING steps", jobKey)
                                .mapTo(String.class)
                                .findOne())
                .map(json -> List.of(JsonColumn.read(json, RoutineStep[].class)))
                .orElse(List.of());
    }

    public void keep(String jobKey, RoutineRecording recording) {
        database.useHandle(handle -> handle.execute(
                "REPLACE INTO routine SELECT job_key, ? FROM job WHERE job_key = ?",
                JsonColumn.write(recording.steps()),
                jobKey));
    }
}
