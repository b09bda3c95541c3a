package io.physiclaw.agent.trigger;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.phone.LinkLost;
import io.physiclaw.agent.phone.OrchestratorClient;
import io.physiclaw.agent.phone.PhoneLease;
import io.physiclaw.agent.session.Session;
import io.physiclaw.agent.session.SessionListener;
import io.physiclaw.agent.session.SessionTerminator;
import io.physiclaw.proto.tools.HoldRequest;
import io.physiclaw.proto.tools.ToolList;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Does one thing at a time on the phone, on one thread: a session, or a poll of the owner's thread. */
final class AgentWorker implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(AgentWorker.class.getName());
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(5);
    private static final String NO_LINK = "The agent cannot reach the phone";
    private static final String NO_MODEL = "Tasks are waiting for a model";
    private static final HoldRequest POLL = HoldRequest.newBuilder()
            .setTaskKey("owner-thread")
            .setDescription("Reading and answering your messages")
            .setTriggered(true)
            .build();

    /** The task that has the phone or waits for it. It listens to its session, and passes on the progress. */
    private final class ActiveTask implements SessionListener {
        final TaskRun run;
        final Optional<TerminalWaiter> waiter;
        final SessionTerminator terminator;
        volatile Optional<String> delayReason = Optional.empty();

        ActiveTask(TaskRun run) {
            this.run = run;
            waiter = waiters.of(run.taskKey());
            terminator = waiter.map(terminal -> terminal.terminator).orElseGet(SessionTerminator::new);
        }

        @Override
        public void turn(long session, TurnRecord turn) {
            delayReason = Optional.empty();
            notices.tellOfJobChange(run, turn);
            waiter.ifPresent(terminal -> terminal.listener.turn(session, turn));
        }

        @Override
        public void delayed(String reason) {
            delayReason = Optional.of(reason);
            waiter.ifPresent(terminal -> terminal.progress.accept(reason));
        }
    }

    private final Session.Dependencies dependencies;
    private final OrchestratorClient orchestrator;
    private final TaskQueue taskQueue;
    private final TaskOutcomes outcomes;
    private final TerminalWaiters waiters;
    private final OwnerNotices notices;
    private final ThreadPollSchedule polls;
    private final Semaphore wakes = new Semaphore(0);
    private final Thread thread = new Thread(this::work, "agent");
    private volatile SessionTerminator currentTerminator = new SessionTerminator();
    private volatile SessionTerminator sessionTerminator = new SessionTerminator();
    private volatile Optional<ActiveTask> activeTask = Optional.empty();
    private volatile Optional<String> doing = Optional.empty();
    private volatile boolean closed;

    AgentWorker(
            Session.Dependencies dependencies,
            OrchestratorClient orchestrator,
            TaskQueue taskQueue,
            TaskOutcomes outcomes,
            TerminalWaiters waiters,
            OwnerNotices notices) {
        this.dependencies = dependencies;
        this.orchestrator = orchestrator;
        this.taskQueue = taskQueue;
        this.outcomes = outcomes;
        this.waiters = waiters;
        this.notices = notices;
        polls = new ThreadPollSchedule(dependencies, outcomes, notices);
    }

    void start() {
        recover();
        thread.setDaemon(true);
        thread.start();
    }

    void wake() {
        wakes.release();
    }

    /** A poll of the thread goes on. */
    void stopSession() {
        sessionTerminator.abort(SessionEnding.stopped());
    }

    /** Returns how the task's session ends, which it may have decided already. Empty if it is not active. */
    Optional<SessionEnding> stop(String taskKey) {
        return activeTask(taskKey).map(task -> {
            task.terminator.abort(SessionEnding.stopped());
            return task.terminator.ending();
        });
    }

    Optional<String> delayReasonOf(String taskKey) {
        return activeTask(taskKey).flatMap(task -> task.delayReason);
    }

    Optional<String> doing() {
        return doing;
    }

    @Override
    public void close() {
        closed = true;
        currentTerminator.abort(SessionEnding.cutShort("The agent was shut down in the middle of this session."));
        wake();
        Uninterruptibles.joinUninterruptibly(thread, LONGEST_SHUTDOWN);
    }

    private Optional<ActiveTask> activeTask(String taskKey) {
        return activeTask.filter(task -> task.run.taskKey().equals(taskKey));
    }

    private void recover() {
        outcomes.recover(taskKey -> waiters.of(taskKey).isPresent());
    }

    private void work() {
        boolean failed = false;
        while (!closed) {
            try {
                if (failed) {
                    // A full disk, say, leaves a run claimed just as a crash does.
                    recover();
                    failed = false;
                }
                if (doNext()) {
                    continue;
                }
            } catch (LinkLost lost) {
                waiters.waitFor(lost);
                notices.raise(NO_LINK, "Tasks wait until the orchestrator answers again.");
            } catch (RuntimeException e) {
                failed = true;
                LOG.log(Level.DEBUG, "The agent's work failed", e);
                notices.raise("The agent failed", Throwables.getRootCause(e).toString());
            }
            wakes.acquireUninterruptibly();
            wakes.drainPermits();
        }
    }

    /** False if there was nothing to do. */
    private boolean doNext() {
        waiters.dropAbandoned();
        Supplier<Optional<String>> obstacle = Suppliers.memoize(dependencies::obstacle);
        Optional<TaskRun> next = taskQueue.next(run -> mayStart(run, obstacle));
        // An interrupted session goes on while the phone still shows where it got to.
        boolean urgent = waiters.any() || next.filter(TaskRun::interrupted).isPresent();
        if (!urgent && polls.isDue()) {
            withPhone(POLL, any -> {}, waiters::any, "a visit to your thread", lease -> {
                currentTerminator = new SessionTerminator();
                currentTerminator.onAbort(lease::close);
                polls.poll(lease);
            });
            return true;
        }
        next.ifPresent(run -> outcomes.refusal(run)
                .ifPresentOrElse(reason -> outcomes.giveUp(run, reason), () -> acquirePhoneAndRun(run)));
        return next.isPresent();
    }

    private boolean mayStart(TaskRun run, Supplier<Optional<String>> obstacle) {
        if (waiters.any()) {
            return waiters.of(run.taskKey()).isPresent();
        }
        if (run.macro().isPresent() || outcomes.refusal(run).isPresent()) {
            return true;
        }
        obstacle.get().ifPresentOrElse(reason -> notices.raise(NO_MODEL, reason), () -> notices.clear(NO_MODEL));
        return obstacle.get().isEmpty();
    }

    private void acquirePhoneAndRun(TaskRun due) {
        var task = new ActiveTask(due);
        var request = HoldRequest.newBuilder()
                .setTaskKey(due.taskKey())
                .setJobKey(due.jobKey())
                .setDescription(due.task())
                .setTriggered(task.waiter.isEmpty())
                .build();
        activeTask = Optional.of(task);
        try {
            withPhone(
                    request,
                    task::delayed,
                    () -> task.terminator.isOver() || (task.waiter.isEmpty() && waiters.any()),
                    "another session",
                    lease -> {
                        task.delayReason = Optional.empty();
                        ToolList tools = orchestrator.tools();
                        // Before the claim, so that a stop finds the run either waiting or here.
                        sessionTerminator = task.terminator;
                        taskQueue.claim(due.taskKey()).ifPresent(run -> runSession(run, lease, tools, task));
                    });
        } finally {
            activeTask = Optional.empty();
        }
    }

    private void runSession(TaskRun run, PhoneLease lease, ToolList tools, ActiveTask task) {
        currentTerminator = task.terminator;
        Optional<TerminalWaiter> waiter = task.waiter;
        try {
            var session = new Session(dependencies, run, lease, tools, task, currentTerminator);
            session.execute(ending -> outcomes.conclude(run, session.id(), ending, waiter.isPresent()));
            waiter.ifPresent(terminal ->
                    terminal.session.complete(dependencies.stores().journal().get(session.id())));
        } catch (RuntimeException e) {
            waiter.ifPresent(terminal -> terminal.session.completeExceptionally(e));
            throw e;
        } finally {
            waiters.remove(run.taskKey());
        }
    }

    private void withPhone(
            HoldRequest request,
            Consumer<String> waiting,
            BooleanSupplier givesUp,
            String purpose,
            Consumer<PhoneLease> work) {
        orchestrator
                .hold(request, waiting, () -> closed || givesUp.getAsBoolean())
                .ifPresent(lease -> {
                    notices.clear(NO_LINK);
                    doing = Optional.of(purpose);
                    try (lease) {
                        work.accept(lease);
                    } finally {
                        doing = Optional.empty();
                    }
                });
    }
}
