package io.physiclaw.agent.trigger;

import com.google.common.base.Throwables;
import io.physiclaw.agent.chat.OwnerThread;
import io.physiclaw.agent.job.TaskHistories;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.macro.MacroCall;
import io.physiclaw.agent.phone.OrchestratorClient;
import io.physiclaw.agent.session.Session;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.NtfySubscription;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.jdbi.v3.core.Jdbi;

/** The agent's entry point, for its timers and its owner's commands. */
public final class Agent implements AutoCloseable {
    private static final int LONGEST_TASK = 4000;
    private static final int MOST_FROM_HTTP = 20;

    private final Jdbi database;
    private final Session.Dependencies dependencies;
    private final OwnerNotices notices;
    private final TaskQueue taskQueue;
    private final TerminalWaiters waiters;
    private final AgentWorker worker;
    private final PhoneEventListener phoneEvents;
    private final DirectMessages direct;
    private final NtfySubscription topic;
    private final PaymentWithdrawals withdrawals;

    public Agent(Jdbi database, Session.Dependencies dependencies, OrchestratorClient orchestrator) {
        this.database = database;
        this.dependencies = dependencies;
        notices = new OwnerNotices(dependencies.liveSettings(), dependencies.mailbox());
        withdrawals = new PaymentWithdrawals(database, orchestrator);
        taskQueue = new TaskQueue(
                database, dependencies.clock(), missed -> notices.sendAndAnswer("Missed", missed, missed.recap()));
        waiters = new TerminalWaiters(database, taskQueue);
        var outcomes = new TaskOutcomes(database, taskQueue, dependencies, notices);
        worker = new AgentWorker(dependencies, orchestrator, taskQueue, outcomes, waiters, notices);
        direct = new DirectMessages(database, outcomes, notices, worker);
        topic = new NtfySubscription(dependencies.liveSettings(), direct::listen);
        phoneEvents = new PhoneEventListener(orchestrator, dependencies, outcomes, worker);
    }

    public void start() {
        worker.start();
        topic.followSettings();
    }

    /** Starts whatever has come due, and does not wait for it. */
    public void tick() {
        topic.followSettings();
        // Watching the screen takes the orchestrator some work.
        if (OwnerThread.of(dependencies.settings().owner()).isPresent()
                || taskQueue.open().stream().anyMatch(run -> run.state() == TaskRun.State.WAITING)
                || dependencies.knowledge().jobs().anyAwaitsNotification()) {
            phoneEvents.keepListening();
        }
        worker.wake();
        withdrawPaymentRequests();
    }

    public void withdrawPaymentRequests() {
        withdrawals.send();
    }

    public void doHousekeeping() {
        dependencies.stores().pictures().discardOld();
        dependencies
                .stores()
                .journal()
                .discardOlderThan(dependencies.settings().engine().sessionsKept());
        dependencies
                .knowledge()
                .jobs()
                .importFrom(dependencies.settings().home())
                .forEach(job -> notices.raise("Skipped " + job.name(), job.reason()));
    }

    /** Runs the task ahead of all that has not begun, and returns when its session has ended. */
    public SessionRecord run(String task, Optional<MacroCall> macro, TerminalWaiter waiter) {
        requireValid(task);
        macro.ifPresentOrElse(
                dependencies.knowledge().macros()::check,
                () -> obstacle().ifPresent(reason -> {
                    throw new Problem(reason);
                }));
        doing().ifPresent(other -> waiter.progress.accept("Waiting until the agent has finished " + other));
        waiters.add(task.strip(), macro, waiter);
        worker.wake();
        try {
            return waiter.session.join();
        } catch (CompletionException e) {
            Throwables.throwIfUnchecked(Throwables.getRootCause(e));
            throw e;
        }
    }

    public TaskRun queueFromHttp(String task) {
        requireValid(task);
        if (taskQueue.open().stream()
                        .filter(run -> run.cause() == TaskCause.HTTP)
                        .count()
                >= MOST_FROM_HTTP) {
            throw new Problem(
                    "%d tasks are waiting already. Try again when some have ended.".formatted(MOST_FROM_HTTP));
        }
        TaskRun queued = taskQueue.add(TaskCause.HTTP, task.strip());
        worker.wake();
        return queued;
    }

    public Optional<TaskRun> findFromHttp(String taskKey) {
        return taskQueue.find(taskKey).filter(run -> run.cause() == TaskCause.HTTP);
    }

    /** A running session stops before its next touch. */
    public void cancel(String taskKey) {
        // The transaction keeps the worker from claiming it meanwhile.
        database.useTransaction(handle -> {
            if (taskQueue.get(taskKey).due().isEmpty()) {
                throw new Problem("That task has already ended.");
            }
            waiters.of(taskKey).ifPresent(TerminalWaiter::stop);
            if (worker.stop(taskKey).filter(SessionEnding::isFinal).isEmpty()) {
                taskQueue.stop(taskKey);
            }
        });
        worker.wake();
        withdrawPaymentRequests();
    }

    public TaskHistories histories() {
        return new TaskHistories(database, dependencies.stores());
    }

    /** Why a run that is due makes no progress. */
    public Optional<String> delayReasonOf(TaskRun run) {
        if (run.due()
                .filter(due -> !due.isAfter(dependencies.clock().instant()))
                .isEmpty()) {
            return Optional.empty();
        }
        Optional<String> delayReason = worker.delayReasonOf(run.taskKey());
        return run.state() == TaskRun.State.RUNNING
                ? delayReason
                : delayReason
                        .or(() -> run.macro().isPresent() ? Optional.empty() : obstacle())
                        .or(() -> doing().map(any -> "The agent is busy with something else."));
    }

    public Optional<String> obstacle() {
        return dependencies.obstacle();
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
