package io.physiclaw.agent.job;

import io.physiclaw.agent.database.JsonColumn;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jdbi.v3.core.Handle;

/** Converts jobs and runs to and from database rows. */
final class JobRows {

    private JobRows() {}

    static List<Job> jobs(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM job WHERE " + condition, values)
                .map((row, context) -> job(row))
                .list();
    }

    static List<TaskRun> runs(Handle handle, String condition, Object... values) {
        return handle.select("SELECT * FROM run WHERE " + condition, values)
                .map((row, context) -> run(row))
                .list();
    }

    static Optional<TaskRun> firstRun(Handle handle, String condition, Object... values) {
        return runs(handle, condition, values).stream().findFirst();
    }

    static Optional<TaskRun> openRun(Handle handle, Job job) {
        return firstRun(handle, "job_key = ? AND due_ms IS NOT NULL", job.key());
    }

    /** Takes the place of an ended job with the same id. */
    static void insert(Handle handle, Job job, Instant now) {
        handle.execute(
                "REPLACE INTO job (id, job_key, author, task, schedule, macro, macro_inputs, next_time, changed_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                job.id(),
                job.key(),
                job.author(),
                job.task(),
                job.schedule(),
                job.macro().map(MacroCall::name).orElse(null),
                job.macro().map(call -> JsonColumn.write(call.inputs())).orElse(null),
                job.next().map(LocalDateTime::toString).orElse(null),
                now.toEpochMilli());
    }

    /** Returns the new run's key. */
    static String queueRun(Handle handle, Job job, Instant asked, Instant now) {
        String taskKey = newKey();
        handle.execute("""
                INSERT INTO run (task_key, cause, author, job_id, job_key, task, macro, macro_inputs, state, asked_ms, due_ms, changed_ms)
                SELECT ?, 'JOB', author, id, job_key, task, macro, macro_inputs, 'QUEUED', ?, ?, ? FROM job WHERE job_key = ?
                """, taskKey, asked.toEpochMilli(), asked.toEpochMilli(), now.toEpochMilli(), job.key());
        return taskKey;
    }

    static String newKey() {
        return UUID.randomUUID().toString();
    }

    private static Job job(ResultSet row) throws SQLException {
        return new Job(
                row.getString("id"),
                row.getString("job_key"),
                Author.valueOf(row.getString("author")),
                row.getString("task"),
                row.getString("schedule"),
                macro(row),
                Optional.ofNullable(row.getString("next_time")).map(LocalDateTime::parse),
                row.getBoolean("cancelled"),
                row.getBoolean("paused"));
    }

    private static TaskRun run(ResultSet row) throws SQLException {
        return new TaskRun(
                row.getString("task_key"),
                TaskCause.valueOf(row.getString("cause")),
                Author.valueOf(row.getString("author")),
                Objects.toString(row.getString("job_id"), ""),
                Objects.toString(row.getString("job_key"), ""),
                row.getString("task"),
                macro(row),
                TaskRun.State.valueOf(row.getString("state")),
                Instant.ofEpochMilli(row.getLong("asked_ms")),
                row.getObject("due_ms") == null
                        ? Optional.empty()
                        : Optional.of(Instant.ofEpochMilli(row.getLong("due_ms"))),
                row.getInt("sessions"),
                row.getBoolean("interrupted"),
                row.getString("recap"));
    }

    private static Optional<MacroCall> macro(ResultSet row) throws SQLException {
        String name = row.getString("macro");
        if (name == null) {
            return Optional.empty();
        }
        @SuppressWarnings("unchecked") // It was written from such a map.
        Map<String, String> inputs = JsonColumn.read(row.getString("macro_inputs"), Map.class);
        return Optional.of(new MacroCall(name, inputs));
    }
}
