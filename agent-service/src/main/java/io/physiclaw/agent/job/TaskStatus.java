package io.physiclaw.agent.job;

/** The current status of a task or of one of its sessions. */
public enum TaskStatus {
    QUEUED,
    RUNNING,
    AWAITS_APPROVAL,
    AWAITS_ANSWER,
    AWAITS_FOLLOW_UP,
    AWAITS_RETRY,
    APPROVED,
    DENIED,
    ANSWERED,
    /** The owner said nothing for a day. */
    UNANSWERED,
    /** A session whose wait is over. */
    WAITED,
    DONE,
    NOTHING_TO_DO,
    FAILED,
    MISSED,
    CANCELLED
}
