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

/** Does one thing at a time on the phone, on one thread: a session, or a visit to the owner's thread. */
final class AgentWorker implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(AgentWorker.class.getName());
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(5);
    private static final String NO_LINK = "The agent cannot reach the phone";
    private static final String NO_MODEL = "Tasks are waiting for a model";
    private static final HoldRequest VISIT = HoldRequest.newBuilder()
            .setTaskKey("owner-thread")
            .setDescription("Reading and answering your messages")
            .setTriggered(true)
            .build();

    /** The task that has the phone or waits for it. It is its session's audience, and passes on what it hears. */
    private final class InHand implements SessionListener {
        final TaskRun run;
        final Optional<TerminalWaiter> attendance;
        final SessionTerminator closing;
        volatile Optional<String> hindrance = Optional.empty();

        InHand(TaskRun run) {
            this.run = run;
            attendance = attended.of(run.taskKey());
            closing = attendance.map(owner -> owner.closing).orElseGet(SessionTerminator::new);
        }

        @Override
        public void turn(long session, TurnRecord turn) {
            hindrance = Optional.empty();
            notices.tellOfJobChange(run, turn);
            attendance.ifPresent(owner -> owner.audience.turn(session, turn));
        }

        @Override
        public void hindered(String reason) {
            hindrance = Optional.of(reason);
            attendance.ifPresent(owner -> owner.progress.accept(reason));
        }
    }

    private final Session.Means means;
    private final OrchestratorClient orchestrator;
    private final TaskQueue runs;
    private final TaskOutcomes tasks;
    private final TerminalWaiters attended;
    private final OwnerNotices notices;
    private final ThreadPollSchedule visits;
    private final Semaphore wakes = new Semaphore(0);
    private final Thread thread = new Thread(this::work, "agent");
    private volatile SessionTerminator current = new SessionTerminator();
    private volatile SessionTerminator ofSession = new SessionTerminator();
    private volatile Optional<InHand> inHand = Optional.empty();
    private volatile Optional<String> doing = Optional.empty();
    private volatile boolean closed;

    AgentWorker(
            Session.Means means,
            OrchestratorClient orchestrator,
            TaskQueue runs,
            TaskOutcomes tasks,
            TerminalWaiters attended,
            OwnerNotices notices) {
        this.means = means;
        this.orchestrator = orchestrator;
        this.runs = runs;
        this.tasks = tasks;
        this.attended = attended;
        this.notices = notices;
        visits = new ThreadPollSchedule(means, tasks, notices);
    }

    void start() {
        recover();
        thread.setDaemon(true);
        thread.start();
    }

    void wake() {
        wakes.release();
    }

    /** A visit to the thread goes on. */
    void stopSession() {
        ofSession.abort(SessionEnding.stopped());
    }

    /** Returns how the task's session ends, which it may have decided already. Empty if it is not in hand. */
    Optional<SessionEnding> stop(String taskKey) {
        return inHand(taskKey).map(task -> {
            task.closing.abort(SessionEnding.stopped());
            return task.closing.ending();
        });
    }

    Optional<String> hindranceOf(String taskKey) {
        return inHand(taskKey).flatMap(task -> task.hindrance);
    }

    Optional<String> doing() {
        return doing;
    }

    @Override
    public void close() {
        closed = true;
        current.abort(SessionEnding.cutShort("The agent was shut down in the middle of this session."));
        wake();
        Uninterruptibles.joinUninterruptibly(thread, LONGEST_SHUTDOWN);
    }

    private Optional<InHand> inHand(String taskKey) {
        return inHand.filter(task -> task.run.taskKey().equals(taskKey));
    }

    private void recover() {
        tasks.recover(taskKey -> attended.of(taskKey).isPresent());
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
                attended.waitFor(lost);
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
        attended.dropAbandoned();
        Supplier<Optional<String>> obstacle = Suppliers.memoize(means::obstacle);
        Optional<TaskRun> next = runs.next(run -> mayStart(run, obstacle));
        // An interrupted session goes on while the phone still shows where it got to.
        boolean urgent = attended.any() || next.filter(TaskRun::interrupted).isPresent();
        if (!urgent && visits.isDue()) {
            withPhone(VISIT, any -> {}, attended::any, "a visit to your thread", hold -> {
                current = new SessionTerminator();
                current.onAbort(hold::close);
                visits.pay(hold);
            });
            return true;
        }
        next.ifPresent(
                run -> tasks.refusal(run).ifPresentOrElse(reason -> tasks.giveUp(run, reason), () -> takeUp(run)));
        return next.isPresent();
    }

    private boolean mayStart(TaskRun run, Supplier<Optional<String>> obstacle) {
        if (attended.any()) {
            return attended.of(run.taskKey()).isPresent();
        }
        if (run.macro().isPresent() || tasks.refusal(run).isPresent()) {
            return true;
        }
        obstacle.get().ifPresentOrElse(reason -> notices.raise(NO_MODEL, reason), () -> notices.clear(NO_MODEL));
        return obstacle.get().isEmpty();
    }

    private void takeUp(TaskRun due) {
        var task = new InHand(due);
        var request = HoldRequest.newBuilder()
                .setTaskKey(due.taskKey())
                .setJobKey(due.jobKey())
                .setDescription(due.task())
                .setTriggered(task.attendance.isEmpty())
                .build();
        inHand = Optional.of(task);
        try {
            withPhone(
                    request,
                    task::hindered,
                    () -> task.closing.isOver() || (task.attendance.isEmpty() && attended.any()),
                    "another session",
                    hold -> {
                        task.hindrance = Optional.empty();
                        ToolList tools = orchestrator.tools();
                        // Before the claim, so that a stop finds the run either waiting or here.
                        ofSession = task.closing;
                        runs.claim(due.taskKey()).ifPresent(run -> conduct(run, hold, tools, task));
                    });
        } finally {
            inHand = Optional.empty();
        }
    }

    private void conduct(TaskRun run, PhoneLease hold, ToolList tools, InHand task) {
        current = task.closing;
        Optional<TerminalWaiter> attendance = task.attendance;
        try {
            var session = new Session(means, run, hold, tools, task, current);
            session.conduct(ending -> tasks.conclude(run, session.id(), ending, attendance.isPresent()));
            attendance.ifPresent(owner -> owner.session.complete(
                    means.books().journal().find(session.id()).orElseThrow()));
        } catch (RuntimeException e) {
            attendance.ifPresent(owner -> owner.session.completeExceptionally(e));
            throw e;
        } finally {
            attended.remove(run.taskKey());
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
                .ifPresent(hold -> {
                    notices.clear(NO_LINK);
                    doing = Optional.of(purpose);
                    try (hold) {
                        work.accept(hold);
                    } finally {
                        doing = Optional.empty();
                    }
                });
    }
}
