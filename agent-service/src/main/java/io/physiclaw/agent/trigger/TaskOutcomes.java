package io.physiclaw.agent.trigger;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Comparators;
import com.google.common.collect.Streams;
import io.physiclaw.agent.chat.StopWord;
import io.physiclaw.agent.folder.PromptLines;
import io.physiclaw.agent.job.TaskQueue;
import io.physiclaw.agent.job.TaskRun;
import io.physiclaw.agent.journal.Journal;
import io.physiclaw.agent.journal.OwnerReplies;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.journal.TaskCause;
import io.physiclaw.agent.session.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jdbi.v3.core.Jdbi;

/** Updates a task when its session ends, the owner sends a message, or the agent restarts after a crash. */
final class TaskOutcomes {
    /** No model is woken to ask again: a task that the owner leaves unanswered for so long is given up. */
    private static final Duration LONGEST_WAIT_FOR_OWNER = Duration.ofDays(1);

    private static final Duration FIRST_RETRY = Duration.ofSeconds(10);
    private static final int LONGEST_QUOTE = 60;
    private static final String CRASH = "The agent stopped in the middle of this session.";

    private final Jdbi database;
    private final TaskQueue taskQueue;
    private final Session.Dependencies dependencies;
    private final Journal journal;
    private final OwnerReplies ownerReplies;
    private final OwnerNotices notices;

    TaskOutcomes(Jdbi database, TaskQueue taskQueue, Session.Dependencies dependencies, OwnerNotices notices) {
        this.database = database;
        this.taskQueue = taskQueue;
        this.dependencies = dependencies;
        this.notices = notices;
        journal = dependencies.stores().journal();
        ownerReplies = dependencies.stores().ownerReplies();
    }

    /**
     * Settles what a crash left open. A task from the terminal is not taken up again: its owner saw it break off, and
     * may be about to repeat it.
     *
     * @param awaited says of a task's key whether the owner is still waiting for it at the terminal
     */
    void recover(Predicate<String> awaited) {
        database.useTransaction(handle -> {
            journal.unended().forEach(session -> journal.end(session.id(), SessionEnding.cutShort(CRASH)));
            for (TaskRun run : taskQueue.open()) {
                List<SessionRecord> sessions = journal.ofTask(run.taskKey());
                if (run.cause() == TaskCause.TERMINAL
                        && !awaited.test(run.taskKey())
                        && sessions.stream().allMatch(session -> session.ended(SessionEnding.Manner.CUT_SHORT))) {
                    notices.send("Failed", taskQueue.end(run.taskKey(), TaskRun.State.FAILED, CRASH), CRASH);
                } else if (run.state() == TaskRun.State.RUNNING && macroIsUnplayed(run, sessions)) {
                    taskQueue.postpone(run.taskKey(), dependencies.clock().instant());
                }
            }
            taskQueue.recover().stream()
                    .filter(run -> run.state() == TaskRun.State.FAILED)
                    .forEach(run -> notices.sendAndAnswer("Failed", run, run.recap() + CRASH));
        });
    }

    /** Why a run that is due must end instead: it waited for the owner, who refused or said nothing. */
    Optional<String> refusal(TaskRun run) {
        return lastSession(run.taskKey()).flatMap(session -> {
            SessionEnding ending = session.ending().orElseThrow();
            if (ending.awaitsApproval()
                    && !ownerReplies.approved(ending.approvalId()).orElse(false)) {
                return Optional.of("The payment was not approved, so nothing was paid.");
            }
            return awaitsAnswer(session) ? Optional.of("No answer came to: " + ending.recap()) : Optional.empty();
        });
    }

    void giveUp(TaskRun run, String reason) {
        database.useTransaction(handle -> {
            TaskRun ended = taskQueue.end(run.taskKey(), TaskRun.State.FAILED, reason);
            notices.sendAndAnswer("Failed", ended, ended.recap());
        });
        dependencies.knowledge().memory().log(SessionVerdict.FAIL + ": " + reason);
    }

    /** @param atTerminal whether the owner watches it at the terminal */
    void conclude(TaskRun run, long session, SessionEnding ending, boolean atTerminal) {
        List<SessionRecord> sessions = journal.ofTask(run.taskKey());
        database.useTransaction(handle -> {
            journal.end(session, ending);
            // No banner is watched for during a session.
            dependencies.mailbox().requestPoll();
            if (ending.manner() == SessionEnding.Manner.STOPPED) {
                taskQueue.end(run.taskKey(), TaskRun.State.CANCELLED, ending.recap());
                return;
            }
            TaskRun settled = ending.verdict() == SessionVerdict.WAIT
                            || (ending.manner() == SessionEnding.Manner.CUT_SHORT && !atTerminal)
                    ? followUp(run, ending, sessions)
                    : taskQueue.end(
                            run.taskKey(),
                            ending.verdict() == SessionVerdict.FAIL ? TaskRun.State.FAILED : TaskRun.State.DONE,
                            ending.recap());
            if (ending.verdict() != SessionVerdict.IDLE
                    && (settled.due().isEmpty() || isWorthReporting(ending, sessions))) {
                report(settled, ending, atTerminal);
            }
        });
        if (ending.verdict() != SessionVerdict.IDLE) {
            dependencies.knowledge().memory().log(ending.verdict() + ": " + ending.recap());
        }
    }

    /** A decision that comes while its session still runs is found when that ends. */
    void decide(String taskKey, String approvalId, boolean approved) {
        database.useTransaction(handle -> {
            if (ownerReplies.decide(approvalId, approved)) {
                // A task that was woken while it waits for another reply would take that one as refused.
                lastSession(taskKey)
                        .flatMap(SessionRecord::ending)
                        .filter(ending ->
                                !ending.awaitsOwner() || ending.approvalId().equals(approvalId))
                        .ifPresent(ending -> taskQueue.wake(taskKey));
            }
        });
    }

    /** @param text the owner's new messages, one to a line */
    void takeMessage(String text) {
        Optional<String> afterStop = StopWord.after(text);
        afterStop.ifPresent(any -> notices.answer(cancelWaiting()));
        Optional.of(afterStop.orElse(text))
                .filter(words -> !words.isEmpty())
                .ifPresent(words -> answerOrQueue(words, TaskCause.CHAT));
    }

    /** Jobs keep their schedules. Returns a sentence for the owner. */
    String cancelWaiting() {
        List<TaskRun> waiting = taskQueue.open().stream()
                .filter(run -> run.state() == TaskRun.State.WAITING
                        || (run.state() == TaskRun.State.QUEUED
                                && (run.cause() == TaskCause.CHAT || run.cause() == TaskCause.NTFY)))
                .toList();
        waiting.forEach(run -> taskQueue.stop(run.taskKey()));
        return waiting.stream()
                .map(run -> " Cancelled: " + PromptLines.single(run.task(), LONGEST_QUOTE))
                .collect(joining("", "Nothing is running now.", ""));
    }

    /** The text answers the latest open question that the owner has been sent, or else becomes a new task. */
    void answerOrQueue(String text, TaskCause channel) {
        taskQueue.open().stream()
                .flatMap(run -> lastSession(run.taskKey()).stream())
                .filter(this::awaitsAnswer)
                .filter(asker -> channel == TaskCause.NTFY
                        || !dependencies
                                .mailbox()
                                .hasYetToSend(asker.ending().orElseThrow().recap()))
                .max(Comparator.comparing(SessionRecord::id))
                .ifPresentOrElse(
                        asker -> {
                            ownerReplies.reply(asker.id(), text);
                            taskQueue.wake(asker.taskKey());
                        },
                        () -> taskQueue.add(channel, text));
    }

    /** @param sessions all of the run's, the one that is ending included */
    private TaskRun followUp(TaskRun run, SessionEnding ending, List<SessionRecord> sessions) {
        Duration delay = dependencies.settings().engine().followUpDelay();
        if (ownerReplies.approved(ending.approvalId()).isPresent()) {
            delay = Duration.ZERO;
        } else if (ending.awaitsOwner()) {
            delay = LONGEST_WAIT_FOR_OWNER;
        } else if (ending.manner() == SessionEnding.Manner.CUT_SHORT) {
            delay = Comparators.min(delay, FIRST_RETRY.multipliedBy(1L << Math.min(sessions.size() - 1, 16)));
        }
        Instant then = dependencies.clock().instant().plus(delay);
        return macroIsUnplayed(run, sessions)
                ? taskQueue.postpone(run.taskKey(), then)
                : taskQueue.followUp(run.taskKey(), then, ending.recap());
    }

    /** A session's first turn only unlocks the phone. */
    private static boolean macroIsUnplayed(TaskRun run, List<SessionRecord> sessions) {
        return run.macro().isPresent() && sessions.stream().allMatch(session -> session.turns() <= 1);
    }

    /** A task that goes on waiting for the same thing says so once. */
    private static boolean isWorthReporting(SessionEnding ending, List<SessionRecord> sessions) {
        return ending.awaitsOwner()
                || sessions.size() == 1
                || !sessions.get(sessions.size() - 2).ended(ending.manner());
    }

    private void report(TaskRun settled, SessionEnding ending, boolean atTerminal) {
        boolean open = settled.due().isPresent();
        String recap = open ? ending.recap() : settled.recap();
        if (ending.manner() == SessionEnding.Manner.ASKED_OWNER
                || (!atTerminal && !(open && ending.manner() == SessionEnding.Manner.CUT_SHORT))) {
            notices.answer(settled, recap);
        }
        // The orchestrator tells of approvals itself, with their code.
        if (!open || !ending.awaitsApproval()) {
            notices.send(open ? "Waiting" : settled.state() == TaskRun.State.DONE ? "Done" : "Failed", settled, recap);
        }
    }

    private boolean awaitsAnswer(SessionRecord session) {
        return session.ended(SessionEnding.Manner.ASKED_OWNER)
                && ownerReplies.replyTo(session.id()).isEmpty();
    }

    private Optional<SessionRecord> lastSession(String taskKey) {
        return Streams.findLast(journal.ofTask(taskKey).stream());
    }
}
