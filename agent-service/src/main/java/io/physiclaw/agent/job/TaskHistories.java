package io.physiclaw.agent.job;

import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionStores;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Builds each task's history from its run, its sessions and the owner's messages. */
public record TaskHistories(Jdbi database, SessionStores stores) {
    /** The pluses keep SQLite to the index that suits each. */
    private static final String OPEN = "due_ms IS NOT NULL ORDER BY +asked_ms DESC, +rowid DESC LIMIT ?";

    /** A task whose sessions are past their retention is left out with them. */
    private static final String ENDED =
            "+due_ms IS NULL AND (sessions = 0 OR EXISTS (SELECT 1 FROM session WHERE session.task_key = run.task_key)) ORDER BY asked_ms DESC, rowid DESC LIMIT ?";

    /**
     * The open ones, and then the others. Each newest first.
     *
     * @param jobId only that job's runs
     */
    public List<TaskHistory> latest(int skip, int count, Optional<String> jobId) {
        return database.withHandle(handle -> Stream.of(OPEN, ENDED)
                .flatMap(choice -> newest(handle, choice, skip + count, jobId).stream())
                .skip(skip)
                .limit(count)
                .map(this::of)
                .toList());
    }

    public Optional<TaskHistory> find(String taskKey) {
        return database.withHandle(
                handle -> JobRows.firstRun(handle, "task_key = ?", taskKey).map(this::of));
    }

    public TaskHistory of(TaskRun run) {
        List<SessionRecord> sessions = stores.journal().ofTask(run.taskKey());
        return new TaskHistory(
                run,
                IntStream.range(0, sessions.size())
                        .mapToObj(index -> entry(
                                sessions.get(index), Optional.of(run).filter(any -> index == sessions.size() - 1)))
                        .toList());
    }

    public TaskHistory.Entry entryOf(SessionRecord session) {
        return find(session.taskKey()).stream()
                .flatMap(history -> history.entries().stream())
                .filter(entry -> entry.session().id() == session.id())
                .findFirst()
                .orElseGet(() -> entry(session, Optional.empty()));
    }

    private static List<TaskRun> newest(Handle handle, String choice, int count, Optional<String> jobId) {
        return jobId.map(id -> JobRows.runs(handle, "job_id = ? AND " + choice, id, count))
                .orElseGet(() -> JobRows.runs(handle, choice, count));
    }

    /** @param run empty unless this is its latest session */
    private TaskHistory.Entry entry(SessionRecord session, Optional<TaskRun> run) {
        Optional<String> answer = session.ended(SessionEnding.Manner.ASKED_OWNER)
                ? stores.ownerReplies().replyTo(session.id())
                : Optional.empty();
        TaskStatus status = session.ending()
                .map(ending -> switch (ending.verdict()) {
                    case DONE -> TaskStatus.DONE;
                    case IDLE -> TaskStatus.NOTHING_TO_DO;
                    case FAIL ->
                        ending.manner() == SessionEnding.Manner.STOPPED ? TaskStatus.CANCELLED : TaskStatus.FAILED;
                    case WAIT -> answer.isPresent() ? TaskStatus.ANSWERED : ofWait(ending, run);
                })
                .orElse(TaskStatus.RUNNING);
        return new TaskHistory.Entry(session, status, answer);
    }

    private TaskStatus ofWait(SessionEnding ending, Optional<TaskRun> run) {
        Optional<Boolean> approved = stores.ownerReplies().approved(ending.approvalId());
        if (approved.isPresent()) {
            return approved.get() ? TaskStatus.APPROVED : TaskStatus.DENIED;
        }
        TaskStatus forOwner = ending.awaitsApproval() ? TaskStatus.AWAITS_APPROVAL : TaskStatus.AWAITS_ANSWER;
        return switch (run.map(TaskRun::state).orElse(TaskRun.State.DONE)) {
            case QUEUED, WAITING -> ending.awaitsOwner() ? forOwner : TaskStatus.AWAITS_FOLLOW_UP;
            case CANCELLED -> TaskStatus.CANCELLED;
            case FAILED -> ending.awaitsOwner() ? TaskStatus.UNANSWERED : TaskStatus.WAITED;
            default -> TaskStatus.WAITED;
        };
    }
}
