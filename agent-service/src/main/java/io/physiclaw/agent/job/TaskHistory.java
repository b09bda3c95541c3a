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
 * @param entries oldest first
 */
public record TaskHistory(TaskRun run, List<Entry> entries) {
    /**
     * One session of the task, with its present status.
     *
     * @param answer the owner's, to its question
     */
    public record Entry(SessionRecord session, TaskStatus status, Optional<String> answer) {
        /** Replaces the stored recap of a payment, which would go on saying that it waits. */
        public String recap() {
            if (session.ending().filter(SessionEnding::awaitsApproval).isEmpty()
                    || status == TaskStatus.AWAITS_APPROVAL) {
                return session.ending().map(SessionEnding::recap).orElse("");
            }
            return switch (status) {
                case APPROVED -> "You approved the payment.";
                case DENIED -> "You denied the payment.";
                case UNANSWERED -> "The request to pay got no answer within a day.";
                default -> "The request to pay was withdrawn.";
            };
        }
    }

    public TaskStatus status() {
        TaskStatus last = last().map(Entry::status).orElse(TaskStatus.QUEUED);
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
            case QUEUED, WAITING -> last().map(Entry::recap).orElse("");
            case RUNNING -> "";
            case CANCELLED ->
                last().filter(entry -> entry.status() == TaskStatus.CANCELLED)
                        .map(Entry::recap)
                        .orElse("");
            default -> run.recap();
        };
    }

    public Usage usage() {
        return entries.stream().map(entry -> entry.session().usage()).reduce(Usage.NONE, Usage::plus);
    }

    private Optional<Entry> last() {
        return Streams.findLast(entries.stream());
    }
}
