package io.physiclaw.agent.job;

import io.physiclaw.agent.journal.Books;
import io.physiclaw.agent.journal.Ending;
import io.physiclaw.agent.journal.SessionRecord;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Puts each task's story together from its run, its sessions and the owner's words. */
public record Stories(Jdbi database, Books books) {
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
    public List<Story> latest(int skip, int count, Optional<String> jobId) {
        return database.withHandle(handle -> Stream.of(OPEN, ENDED)
                .flatMap(choice -> newest(handle, choice, skip + count, jobId).stream())
                .skip(skip)
                .limit(count)
                .map(this::of)
                .toList());
    }

    public Optional<Story> find(String taskKey) {
        return database.withHandle(handle ->
                Rows.runs(handle, "task_key = ?", taskKey).stream().findFirst().map(this::of));
    }

    public Story of(Run run) {
        List<SessionRecord> sessions = books.journal().ofTask(run.taskKey());
        return new Story(
                run,
                IntStream.range(0, sessions.size())
                        .mapToObj(index -> chapter(
                                sessions.get(index), Optional.of(run).filter(any -> index == sessions.size() - 1)))
                        .toList());
    }

    public Story.Chapter chapterOf(SessionRecord session) {
        return find(session.taskKey()).stream()
                .flatMap(story -> story.chapters().stream())
                .filter(chapter -> chapter.session().id() == session.id())
                .findFirst()
                .orElseGet(() -> chapter(session, Optional.empty()));
    }

    private static List<Run> newest(Handle handle, String choice, int count, Optional<String> jobId) {
        return jobId.map(id -> Rows.runs(handle, "job_id = ? AND " + choice, id, count))
                .orElseGet(() -> Rows.runs(handle, choice, count));
    }

    /** @param run empty unless this is its latest session */
    private Story.Chapter chapter(SessionRecord session, Optional<Run> run) {
        Optional<String> answer =
                session.ended(Ending.Manner.ASKED_OWNER) ? books.ownerWords().replyTo(session.id()) : Optional.empty();
        Standing standing = session.ending()
                .map(ending -> switch (ending.verdict()) {
                    case DONE -> Standing.DONE;
                    case IDLE -> Standing.NOTHING_TO_DO;
                    case FAIL -> ending.manner() == Ending.Manner.STOPPED ? Standing.CANCELLED : Standing.FAILED;
                    case WAIT -> answer.isPresent() ? Standing.ANSWERED : ofWait(ending, run);
                })
                .orElse(Standing.RUNNING);
        return new Story.Chapter(session, standing, answer);
    }

    private Standing ofWait(Ending ending, Optional<Run> run) {
        Optional<Boolean> approved = books.ownerWords().approved(ending.approvalId());
        if (approved.isPresent()) {
            return approved.get() ? Standing.APPROVED : Standing.DENIED;
        }
        Standing forOwner = ending.awaitsApproval() ? Standing.AWAITS_APPROVAL : Standing.AWAITS_ANSWER;
        return switch (run.map(Run::state).orElse(Run.State.DONE)) {
            case QUEUED, WAITING -> ending.awaitsOwner() ? forOwner : Standing.AWAITS_FOLLOW_UP;
            case CANCELLED -> Standing.CANCELLED;
            case FAILED -> ending.awaitsOwner() ? Standing.UNANSWERED : Standing.WAITED;
            default -> Standing.WAITED;
        };
    }
}
