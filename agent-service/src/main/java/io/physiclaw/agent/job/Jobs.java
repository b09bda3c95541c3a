package io.physiclaw.agent.job;

import com.google.common.base.Splitter;
import com.google.common.collect.Maps;
import io.physiclaw.agent.folder.FolderContents;
import io.physiclaw.agent.folder.SafeNames;
import io.physiclaw.agent.folder.SkippedEntry;
import io.physiclaw.agent.folder.TextFiles;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.macro.Macros;
import io.physiclaw.agent.tool.LocalTool;
import io.physiclaw.common.Problem;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.text.Labels;
import io.physiclaw.common.tool.Arguments;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The scheduled tasks. {@link TaskQueue} turns them into runs as their times come. */
public final class Jobs {
    static final int LONGEST_TASK = 4000;
    private static final int MOST_JOBS = 200;
    private static final int MOST_BY_AGENT = 25;
    private static final Duration AGENTS_SHORTEST_PERIOD = Duration.ofMinutes(30);

    private final Jdbi database;
    private final Clock clock;
    private final Macros macros;

    /** @param clock in the owner's time zone */
    public Jobs(Jdbi database, Clock clock, Macros macros) {
        this.database = database;
        this.clock = clock;
        this.macros = macros;
    }

    public List<LocalTool> tools() {
        return new JobTools(this).all();
    }

    public Job add(String id, Author author, String task, Schedule schedule, Optional<MacroCall> macro) {
        LocalDateTime first = schedule.after(clock.instant(), clock.getZone())
                .orElseThrow(() -> new Problem("\"%s\" has no time that is still to come. It is now %s in %s."
                        .formatted(
                                schedule,
                                Schedule.spell(LocalDateTime.now(clock).truncatedTo(ChronoUnit.MINUTES)),
                                clock.getZone())));
        if (author == Author.AGENT && schedule.repeatsWithin(AGENTS_SHORTEST_PERIOD, first)) {
            throw new Problem("A job that you make can repeat every %d minutes at most. Choose a slower schedule."
                    .formatted(AGENTS_SHORTEST_PERIOD.toMinutes()));
        }
        if (author == Author.AGENT && Schedule.senderIn(schedule.toString()).isPresent()) {
            throw new Problem("Only the owner can make a job that a notification wakes, with `physiclaw jobs add`.");
        }
        schedule.requireDayOrWeekday();
        macro.ifPresent(macros::check);
        return database.inTransaction(handle -> insert(handle, id, author, task, schedule, macro, first));
    }

    /** A job that changes gets a new key, so that no grant covers what it was not given for. It becomes the owner's. */
    public Job edit(String id, String task, Schedule schedule, Optional<MacroCall> macro) {
        return database.inTransaction(handle -> {
            Job old = get(id);
            if (old.next().isPresent()
                    && old.task().equals(task.strip())
                    && old.schedule().equals(schedule.toString())
                    && old.macro().equals(macro)) {
                return old;
            }
            Optional<TaskRun> open = JobRows.openRun(handle, old);
            if (open.filter(run -> run.state() != TaskRun.State.QUEUED).isPresent()) {
                throw new Problem("A run of this job is under way. Let it end or cancel it, and then save again.");
            }
            cancelRuns(handle, "job_key", old.key());
            handle.execute("DELETE FROM job WHERE id = ?", id);
            Job edited = add(id, Author.OWNER, task, schedule, macro);
            handle.execute("UPDATE job SET paused = ? WHERE id = ?", old.paused() && !old.cancelled(), id);
            handle.execute("UPDATE run SET job_key = ? WHERE job_key = ?", edited.key(), old.key());
            open.ifPresent(queued -> JobRows.queueRun(handle, edited, queued.asked(), clock.instant()));
            return get(id);
        });
    }

    /** Those with a run to come first, soonest first. */
    public List<Job> list() {
        return database.withHandle(handle -> JobRows.jobs(handle, "true ORDER BY next_time NULLS LAST, id"));
    }

    public Job get(String id) {
        return database.withHandle(handle -> JobRows.jobs(handle, "id = ?", id)).stream()
                .findFirst()
                .orElseThrow(() -> new Problem(
                        "There is no job %s. List the jobs to see their ids.".formatted(Arguments.quote(id))));
    }

    public Optional<TaskRun> latestRun(Job job) {
        return database.withHandle(
                handle -> JobRows.firstRun(handle, "job_key = ? ORDER BY rowid DESC LIMIT 1", job.key()));
    }

    /** The tasks that are no job's and await a follow-up, by an id that the owner can type. */
    public Map<String, TaskRun> waitingTasks() {
        // The plus keeps SQLite to the index of open runs, and off that of every run without a job.
        List<TaskRun> waiting = database.withHandle(handle ->
                JobRows.runs(handle, "due_ms IS NOT NULL AND state = 'WAITING' AND +job_key IS NULL ORDER BY due_ms"));
        return Maps.uniqueIndex(waiting, run -> "task:" + run.taskKey().substring(0, 8));
    }

    /** False if no waiting task has that id. */
    public boolean cancelWaitingTask(String id) {
        return database.inTransaction(handle -> Optional.ofNullable(
                        waitingTasks().get(id))
                .map(run -> cancelRuns(handle, "task_key", run.taskKey()) > 0)
                .orElse(false));
    }

    /** A session that is under way goes on to its end, but gets no follow-up. */
    public void cancel(String id, Author by) {
        database.useTransaction(handle -> {
            Job job = get(id);
            if (by == Author.AGENT && job.author() == Author.OWNER) {
                throw new Problem(
                        "The owner made %s. They can cancel it with `physiclaw jobs cancel %1$s`.".formatted(id));
            }
            handle.execute(
                    "UPDATE job SET cancelled = 1, next_time = NULL, changed_ms = ? WHERE id = ?", clock.millis(), id);
            cancelRuns(handle, "job_key", job.key());
        });
    }

    /** A run that has begun goes on. The times that pass meanwhile are not made up for. */
    public void setPaused(String id, boolean paused) {
        database.useTransaction(handle -> {
            Job job = get(id);
            if (job.next().isEmpty()) {
                throw new Problem("%s has no run left. Add it again.".formatted(id));
            }
            Optional<LocalDateTime> next =
                    job.paused() ? Schedule.parse(job.schedule()).after(clock.instant(), clock.getZone()) : job.next();
            handle.execute(
                    "UPDATE job SET paused = ?, failures_in_a_row = 0, next_time = ?, changed_ms = ? WHERE id = ?",
                    paused,
                    next.map(LocalDateTime::toString).orElse(null),
                    clock.millis(),
                    id);
            if (paused) {
                handle.execute(
                        "UPDATE run SET state = 'CANCELLED', due_ms = NULL, changed_ms = ? WHERE state = 'QUEUED' AND job_key = ?",
                        clock.millis(),
                        job.key());
            }
        });
    }

    /** Queues an extra run, and leaves the schedule as it is. */
    public void runNow(String id) {
        database.useTransaction(handle -> {
            Job job = get(id);
            if (job.cancelled()) {
                throw new Problem("%s was cancelled. Add it again to run it.".formatted(id));
            }
            if (JobRows.openRun(handle, job).isPresent()) {
                throw new Problem("%s has a run that has not ended. Wait for it, or cancel it.".formatted(id));
            }
            JobRows.queueRun(handle, job, clock.instant(), clock.instant());
        });
    }

    public boolean anyAwaitsNotification() {
        return list().stream().anyMatch(job -> job.awaitsNotification() && !job.paused());
    }

    /** One run stands for all the notifications that come before it begins. Their words go no further than here. */
    public void wakeFor(List<String> lines) {
        database.useTransaction(handle -> list().stream()
                .filter(job -> job.awaitsNotification()
                        && !job.paused()
                        && JobRows.openRun(handle, job).isEmpty())
                .filter(job -> lines.stream()
                        .anyMatch(line ->
                                isFrom(line, Schedule.senderIn(job.schedule()).orElseThrow())))
                .forEach(job -> JobRows.queueRun(handle, job, clock.instant(), clock.instant())));
    }

    /** Takes over the jobs in {@code jobs/jobs.md} that it has not taken before, and names those that it cannot. */
    public List<SkippedEntry> importFrom(Home home) {
        List<SkippedEntry> skipped = new ArrayList<>();
        for (Path file : TextFiles.places(home, "jobs/jobs.md")) {
            FolderContents<JobsFile.Section> sections = JobsFile.read(file);
            skipped.addAll(sections.skipped());
            for (JobsFile.Section section : sections.entries()) {
                try {
                    database.useTransaction(handle -> importOnce(handle, section));
                } catch (Problem problem) {
                    skipped.add(new SkippedEntry(section.id(), problem.getMessage()));
                }
            }
        }
        return skipped;
    }

    /** Android runs the app, the sender and the time together in one line. */
    private static boolean isFrom(String line, String sender) {
        return Splitter.onPattern("[•·:：]").splitToStream(line).anyMatch(part -> Labels.sameLetters(part, sender));
    }

    private int cancelRuns(Handle handle, String column, String key) {
        return handle.execute(
                "UPDATE run SET state = 'CANCELLED', due_ms = NULL, changed_ms = ? WHERE state IN ('QUEUED', 'WAITING') AND %s = ?"
                        .formatted(column),
                clock.millis(),
                key);
    }

    private void importOnce(Handle handle, JobsFile.Section section) {
        if (handle.execute("INSERT OR IGNORE INTO imported_job VALUES (?)", section.id()) == 1) {
            section.pending(clock)
                    .ifPresent(job -> insert(
                            handle,
                            section.id(),
                            Author.IMPORT,
                            job.task(),
                            job.schedule(),
                            Optional.empty(),
                            job.first()));
        }
    }

    private Job insert(
            Handle handle,
            String id,
            Author author,
            String task,
            Schedule schedule,
            Optional<MacroCall> macro,
            LocalDateTime first) {
        if (task.isBlank() || task.length() > LONGEST_TASK) {
            throw new Problem("Say what the job is to do, in at most %d characters.".formatted(LONGEST_TASK));
        }
        List<Job> active = JobRows.jobs(
                handle,
                "next_time IS NOT NULL OR (NOT cancelled AND job_key IN (SELECT job_key FROM run WHERE due_ms IS NOT NULL))");
        if (active.stream().anyMatch(job -> job.id().equals(id))) {
            throw new Problem("There is already a job %s. Cancel it first, or choose another name.".formatted(id));
        }
        long byAgent =
                active.stream().filter(job -> job.author() == Author.AGENT).count();
        if (active.size() >= MOST_JOBS || (author == Author.AGENT && byAgent >= MOST_BY_AGENT)) {
            throw new Problem("There can be %d jobs, %d of them the agent's. Cancel one first."
                    .formatted(MOST_JOBS, MOST_BY_AGENT));
        }
        var job = new Job(
                SafeNames.checkedInAnyScript(id),
                JobRows.newKey(),
                author,
                task.strip(),
                schedule.toString(),
                macro,
                Optional.of(first),
                false,
                false);
        JobRows.insert(handle, job, clock.instant());
        return job;
    }
}
