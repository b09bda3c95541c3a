package io.physiclaw.agent.trigger;

import com.google.common.base.Throwables;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.job.Run;
import io.physiclaw.agent.job.Runs;
import io.physiclaw.agent.job.Stories;
import io.physiclaw.agent.journal.Cause;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.phone.Orchestrator;
import io.physiclaw.agent.session.Session;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.NtfySubscription;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jdbi.v3.core.Jdbi;

/** The agent, as its timers and its owner's commands reach it. */
public final class Agent implements AutoCloseable {
    private static final int LONGEST_TASK = 4000;
    private static final int MOST_FROM_HTTP = 20;

    private final Jdbi database;
    private final Session.Means means;
    private final Notices notices;
    private final Runs runs;
    private final Attendances attended;
    private final Worker worker;
    private final Watch watch;
    private final DirectMessages direct;
    private final NtfySubscription topic;
    private final Withdrawals withdrawals;

    public Agent(Jdbi database, Session.Means means, Orchestrator orchestrator) {
        this.database = database;
        this.means = means;
        notices = new Notices(means.liveSettings(), means.mailbox());
        withdrawals = new Withdrawals(database, orchestrator);
        runs = new Runs(database, means.clock(), missed -> notices.sendAndAnswer("Missed", missed, missed.recap()));
        attended = new Attendances(database, runs);
        var tasks = new Tasks(database, runs, means, notices);
        worker = new Worker(means, orchestrator, runs, tasks, attended, notices);
        direct = new DirectMessages(database, tasks, notices, worker);
        topic = new NtfySubscription(means.liveSettings(), direct::listen);
        watch = new Watch(orchestrator, means, tasks, worker);
    }

    public void start() {
        worker.start();
        topic.followSettings();
    }

    /** Waits for no session. Whatever has come due is then done. */
    public void tick() {
        topic.followSettings();
        // Watching the screen takes the orchestrator some work.
        if (OwnerThread.of(means.settings().owner()).isPresent()
                || runs.open().stream().anyMatch(run -> run.state() == Run.State.WAITING)
                || means.library().jobs().anyAwaitsNotification()) {
            watch.keepListening();
        }
        worker.wake();
        withdrawRequestsOfEndedTasks();
    }

    public void withdrawRequestsOfEndedTasks() {
        withdrawals.send();
    }

    public void keepHouse() {
        means.books().pictures().discardOld();
        means.books().journal().discardOlderThan(means.settings().engine().sessionsKept());
        means.library()
                .jobs()
                .importFrom(means.settings().home())
                .forEach(job -> notices.raise("Skipped " + job.name(), job.reason()));
    }

    /** Runs the task ahead of all that has not begun, and returns when its session has ended. */
    public SessionRecord run(String task, Optional<MacroCall> macro, Attendance attendance) {
        requireValid(task);
        macro.ifPresentOrElse(
                means.library().macros()::check,
                () -> obstacle().ifPresent(reason -> {
                    throw new Problem(reason);
                }));
        doing().ifPresent(other -> attendance.progress.accept("Waiting until the agent has finished " + other));
        attended.queue(task.strip(), macro, attendance);
        worker.wake();
        try {
            return attendance.session.join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(Throwables.getRootCause(e));
            throw e;
        }
    }

    public Run queueFromHttp(String task) {
        requireValid(task);
        if (runs.open().stream().filter(run -> run.cause() == Cause.HTTP).count() >= MOST_FROM_HTTP) {
            throw new Problem(
                    "%d tasks are waiting already. Try again when some have ended.".formatted(MOST_FROM_HTTP));
        }
        Run queued = runs.queue(Cause.HTTP, task.strip());
        worker.wake();
        return queued;
    }

    public Optional<Run> findFromHttp(String taskKey) {
        return runs.find(taskKey).filter(run -> run.cause() == Cause.HTTP);
    }

    /** A running session stops before its next touch. */
    public void cancel(String taskKey) {
        // The transaction keeps the worker from claiming it meanwhile.
        database.useTransaction(handle -> {
            if (runs.get(taskKey).due().isEmpty()) {
                throw new Problem("That task has already ended.");
            }
            attended.of(taskKey).ifPresent(Attendance::stop);
            if (worker.stop(taskKey).filter(Ending::isFinal).isEmpty()) {
                runs.end(taskKey, Run.State.CANCELLED, Ending.stopped().recap());
            }
        });
        worker.wake();
        withdrawRequestsOfEndedTasks();
    }

    public Stories stories() {
        return new Stories(database, means.books());
    }

    /** Why a run is not getting on, though its time has come. */
    public Optional<String> hindranceOf(Run run) {
        if (run.due().filter(due -> !due.isAfter(means.clock().instant())).isEmpty()) {
            return Optional.empty();
        }
        Optional<String> inHand = worker.hindranceOf(run.taskKey());
        return run.state() == Run.State.RUNNING
                ? inHand
                : inHand.or(() -> run.macro().isPresent() ? Optional.empty() : obstacle())
                        .or(() -> doing().map(any -> "The agent is busy with something else."));
    }

    public Optional<String> obstacle() {
        return means.obstacle();
    }

    public Optional<String> doing() {
        return worker.doing();
    }

    @Override
    public void close() {
        topic.close();
        worker.close();
    }

    private static void requireValid(String task) {
        if (task.isBlank() || task.length() > LONGEST_TASK) {
            throw new Problem("Say what the agent is to do, in at most %d characters.".formatted(LONGEST_TASK));
        }
    }
}
