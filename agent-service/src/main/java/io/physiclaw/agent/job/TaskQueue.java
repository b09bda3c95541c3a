package io.physiclaw.agent.job;

import io.physiclaw.agent.database.JsonColumn;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Arguments;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/**
 * The queue of everything that the agent has to do. Each change is one transaction, which joins any that the calling
 * thread has open on the same database.
 */
public final class TaskQueue {
    /** A task that only ever waits would otherwise spend tokens for ever. */
    private static final int MOST_SESSIONS = 24;

    private static final int MOST_FAILURES_IN_A_ROW = 3;

    private final Jdbi database;
    private final Clock clock;
    private final Consumer<TaskRun> onMissed;

    /**
     * @param clock in the owner's time zone
     * @param onMissed hears of a job's run that is too late to start; its recap says so
     */
    public TaskQueue(Jdbi database, Clock clock, Consumer<TaskRun> onMissed) {
        this.database = database;
        this.clock = clock;
        this.onMissed = onMissed;
    }

    /** Queues a task that is not a job's. It is never given up as late. */
    public TaskRun add(TaskCause cause, String task) {
        return add(cause, task, Optional.empty());
    }

    public TaskRun add(TaskCause cause, String task, Optional<MacroCall> macro) {
        String taskKey = JobRows.newKey();
        return database.inTransaction(handle -> {
            handle.execute(
                    "INSERT INTO run (task_key, cause, author, task, macro, macro_inputs, state, asked_ms, due_ms, changed_ms) VALUES (?, ?, 'OWNER', ?, ?, ?, 'QUEUED', ?, ?, ?)",
                    taskKey,
                    cause,
                    task,
                    macro.map(MacroCall::name).orElse(null),
                    macro.map(call -> JsonColumn.write(call.inputs())).orElse(null),
                    clock.millis(),
                    clock.millis(),
                    clock.millis());
            return get(taskKey);
        });
    }

    /** Call it once at the start: runs that were claimed and never ended become due again, as interrupted. */
    public List<TaskRun> recover() {
        return database.inTransaction(handle -> {
            List<TaskRun> cutShort = JobRows.runs(handle, "state = 'RUNNING'");
            for (TaskRun run : cutShort) {
                followUp(run.taskKey(), clock.instant(), run.recap());
                change(run.taskKey(), "interrupted = 1", "true");
            }
            return cutShort.stream().map(run -> get(run.taskKey())).toList();
        });
    }

    /** The most pressing of the due runs that are allowed now. It stays unclaimed, so a crash leaves it as it is. */
    public Optional<TaskRun> next(Predicate<TaskRun> allowed) {
        database.inTransaction(handle -> scheduler(handle).advance()).forEach(onMissed);
        return due().stream()
                // An interrupted run goes first, while the phone still shows where it got to.
                .sorted(Comparator.comparing((TaskRun run) -> !run.interrupted())
                        .thenComparing(TaskRun::cause))
                .filter(allowed)
                .findFirst();
    }

    /** Empty if it is no longer due. No run is handed out twice. */
    public Optional<TaskRun> claim(String taskKey) {
        return database.inTransaction(handle -> due().stream()
                .filter(run -> run.taskKey().equals(taskKey))
                .findFirst()
                .map(run -> change(taskKey, "state = 'RUNNING', sessions = sessions + 1", "true")));
    }

    /** Gives back a claimed run on which nothing was done. The claim does not count, and its macro stays. */
    public TaskRun postpone(String taskKey, Instant until) {
        return change(
                taskKey,
                "state = iif(sessions = 1, 'QUEUED', 'WAITING'), sessions = sessions - 1, due_ms = ?",
                "state = 'RUNNING'",
                until.toEpochMilli());
    }

    /** Ends a session with WAIT. The run comes back ended instead, if its job was cancelled or it has waited too often. */
    public TaskRun followUp(String taskKey, Instant at, String recap) {
        return database.inTransaction(handle -> {
            TaskRun run = get(taskKey);
            if (!run.jobKey().isEmpty()
                    && JobRows.jobs(handle, "job_key = ? AND NOT cancelled", run.jobKey())
                            .isEmpty()) {
                return end(taskKey, TaskRun.State.CANCELLED, recap);
            }
            if (run.sessions() >= MOST_SESSIONS) {
                return end(
                        taskKey,
                        TaskRun.State.FAILED,
                        "Given up after %d sessions. %s".formatted(run.sessions(), recap));
            }
            return change(
                    taskKey,
                    "state = 'WAITING', macro = NULL, interrupted = 0, due_ms = ?, recap = ?",
                    "state = 'RUNNING'",
                    at.toEpochMilli(),
                    recap);
        });
    }

    /** Brings a follow-up forward to now. */
    public void wake(String taskKey) {
        change(taskKey, "due_ms = min(due_ms, ?)", "state = 'WAITING'", clock.millis());
    }

    /** Ends a run as DONE, FAILED or CANCELLED. One that has already ended stays as it is. */
    public TaskRun end(String taskKey, TaskRun.State state, String recap) {
        return database.inTransaction(handle -> {
            scheduler(handle).forgetOld();
            TaskRun run = get(taskKey);
            String told = run.due().isPresent() && pausesItsJob(handle, run, state)
                    ? "%s The job has failed %d times running, so it is paused. Resume %s to start it again."
                            .formatted(recap, MOST_FAILURES_IN_A_ROW, run.jobId())
                    : recap;
            return change(taskKey, "state = ?, due_ms = NULL, recap = ?", "due_ms IS NOT NULL", state, told);
        });
    }

    /** Ends a run because its owner has stopped it. */
    public void stop(String taskKey) {
        end(taskKey, TaskRun.State.CANCELLED, SessionEnding.stopped().recap());
    }

    /** Those that have not ended, soonest first. */
    public List<TaskRun> open() {
        return database.withHandle(handle -> JobRows.runs(handle, "due_ms IS NOT NULL ORDER BY due_ms, rowid"));
    }

    public TaskRun get(String taskKey) {
        return find(taskKey).orElseThrow(() -> new Problem("There is no task %s.".formatted(Arguments.quote(taskKey))));
    }

    public Optional<TaskRun> find(String taskKey) {
        return database.withHandle(handle -> JobRows.firstRun(handle, "task_key = ?", taskKey));
    }

    private static boolean pausesItsJob(Handle handle, TaskRun run, TaskRun.State ending) {
        handle.execute(
                "UPDATE job SET failures_in_a_row = CASE ? WHEN 'FAILED' THEN failures_in_a_row + 1 WHEN 'DONE' THEN 0 ELSE failures_in_a_row END WHERE job_key = ?",
                ending,
                run.jobKey());
        return handle.execute(
                        "UPDATE job SET paused = 1 WHERE job_key = ? AND failures_in_a_row >= ? AND next_time IS NOT NULL AND NOT paused",
                        run.jobKey(),
                        MOST_FAILURES_IN_A_ROW)
                > 0;
    }

    private List<TaskRun> due() {
        return database.withHandle(handle ->
                JobRows.runs(handle, "due_ms <= ? AND state != 'RUNNING' ORDER BY due_ms, rowid", clock.millis()));
    }

    private TaskRun change(String taskKey, String assignments, String condition, Object... values) {
        return database.inTransaction(handle -> {
            handle.execute(
                    "UPDATE run SET %s, changed_ms = ? WHERE task_key = ? AND %s".formatted(assignments, condition),
                    Stream.concat(Stream.of(values), Stream.of(clock.millis(), taskKey))
                            .toArray());
            return get(taskKey);
        });
    }

    private JobScheduler scheduler(Handle handle) {
        return new JobScheduler(handle, clock.instant(), clock.getZone());
    }
}
