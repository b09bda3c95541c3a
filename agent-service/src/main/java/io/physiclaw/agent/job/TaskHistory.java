package io.physiclaw.agent.job;

import com.google.common.collect.Streams;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.provider.Usage;
import java.util.List;
import java.util.Optional;

/**
 * The history of one task, from the request through all of its sessions so far.
 *
 * @param chapters oldest first
 */
public record TaskHistory(TaskRun run, List<Chapter> chapters) {
    /**
     * A session, with what has come of its wait.
     *
     * @param answer the owner's, to its question
     */
    public record Chapter(SessionRecord session, TaskStatus standing, Optional<String> answer) {
        /** A session's own words for a payment would go on saying that it waits. */
        public String recap() {
            if (session.ending().filter(SessionEnding::awaitsApproval).isEmpty()
                    || standing == TaskStatus.AWAITS_APPROVAL) {
                return session.ending().map(SessionEnding::recap).orElse("");
            }
            return switch (standing) {
                case APPROVED -> "You approved the payment.";
                case DENIED -> "You denied the payment.";
                case UNANSWERED -> "The request to pay got no answer within a day.";
                default -> "The request to pay was withdrawn.";
            };
        }
    }

    public TaskStatus standing() {
        TaskStatus last = last().map(Chapter::standing).orElse(TaskStatus.QUEUED);
        return switch (run.state()) {
            case QUEUED, WAITING -> last == TaskStatus.FAILED ? TaskStatus.AWAITS_RETRY : last;
            case RUNNING -> TaskStatus.RUNNING;
            case DONE -> last == TaskStatus.NOTHING_TO_DO ? last : TaskStatus.DONE;
            case FAILED -> last == TaskStatus.DENIED || last == TaskStatus.UNANSWERED ? last : TaskStatus.FAILED;
            case MISSED -> TaskStatus.MISSED;
            case CANCELLED -> TaskStatus.CANCELLED;
        };
    }

    public String recap() {
        return switch (run.state()) {
            case QUEUED, WAITING -> last().map(Chapter::recap).orElse("");
            case RUNNING -> "";
            case CANCELLED ->
                last().filter(chapter -> chapter.standing() == TaskStatus.CANCELLED)
                        .map(Chapter::recap)
                        .orElse("");
            default -> run.recap();
        };
    }

    public Usage usage() {
        return chapters.stream().map(chapter -> chapter.session().usage()).reduce(Usage.NONE, Usage::plus);
    }

    private Optional<Chapter> last() {
        return Streams.findLast(chapters.stream());
    }
}
