package io.physiclaw.agent.job;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;

/** Brings jobs and runs up to date with the clock, inside one transaction. */
record JobScheduler(Handle handle, Instant now, ZoneId zone) {
    /** Much later than this, "at seven" has lost its sense, and the next day's run is closer. */
    private static final Duration LATEST_START = Duration.ofHours(12);

    private static final Duration ENDED_JOBS_KEPT = Duration.ofDays(7);
    private static final Duration ENDED_RUNS_KEPT = Duration.ofDays(90);

    /** Returns the runs that it gave up as missed. */
    List<TaskRun> advance() {
        for (Job job : JobRows.jobs(handle, "next_time IS NOT NULL AND NOT paused")) {
            job.next().flatMap(this::passed).ifPresent(time -> queue(job, time));
        }
        List<TaskRun> missed = JobRows.runs(
                handle,
                "due_ms IS NOT NULL AND cause = 'JOB' AND sessions = 0 AND asked_ms < ?",
                now.minus(LATEST_START).toEpochMilli());
        return missed.stream().map(this::giveUp).toList();
    }

    void forgetOld() {
        handle.execute(
                "DELETE FROM job WHERE next_time IS NULL AND changed_ms < ? AND NOT EXISTS (SELECT 1 FROM run WHERE run.job_key = job.job_key AND (due_ms IS NOT NULL OR run.changed_ms >= ?))",
                now.minus(ENDED_JOBS_KEPT).toEpochMilli(),
                now.minus(ENDED_JOBS_KEPT).toEpochMilli());
        handle.execute(
                "DELETE FROM run WHERE due_ms IS NULL AND changed_ms < ? AND NOT EXISTS (SELECT 1 FROM session WHERE session.task_key = run.task_key)",
                now.minus(ENDED_RUNS_KEPT).toEpochMilli());
    }

    /** All the times that have passed make one run. It waits for the end of a run that has begun. */
    private void queue(Job job, Instant firstPassed) {
        Optional<TaskRun> open = JobRows.openRun(handle, job);
        if (open.filter(run -> run.sessions() > 0).isPresent()) {
            return;
        }
        Schedule schedule = Schedule.parse(job.schedule());
        Instant asked = latestUseful(schedule).orElse(firstPassed);
        if (open.isPresent()) {
            handle.execute(
                    "UPDATE run SET asked_ms = max(asked_ms, ?) WHERE task_key = ?",
                    asked.toEpochMilli(),
                    open.get().taskKey());
        } else {
            JobRows.queueRun(handle, job, asked, now);
        }
        handle.execute(
                "UPDATE job SET next_time = ?, changed_ms = ? WHERE job_key = ?",
                schedule.after(now, zone).map(LocalDateTime::toString).orElse(null),
                now.toEpochMilli(),
                job.key());
    }

    private Optional<Instant> latestUseful(Schedule schedule) {
        Function<Instant, Optional<Instant>> following =
                time -> schedule.after(time, zone).flatMap(this::passed);
        return Stream.iterate(
                        following.apply(now.minus(LATEST_START)), Optional::isPresent, time -> time.flatMap(following))
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder());
    }

    private Optional<Instant> passed(LocalDateTime time) {
        return Optional.of(Schedule.instantOf(time, zone)).filter(instant -> !instant.isAfter(now));
    }

    private TaskRun giveUp(TaskRun run) {
        String recap = "The job %s was due at %s and could not start within %d hours, so it was not run."
                .formatted(
                        run.jobId(),
                        Schedule.spell(
                                LocalDateTime.ofInstant(run.asked(), zone).truncatedTo(ChronoUnit.MINUTES)),
                        LATEST_START.toHours());
        handle.execute(
                "UPDATE run SET state = 'MISSED', due_ms = NULL, recap = ?, changed_ms = ? WHERE task_key = ?",
                recap,
                now.toEpochMilli(),
                run.taskKey());
        return JobRows.runs(handle, "task_key = ?", run.taskKey()).get(0);
    }
}
