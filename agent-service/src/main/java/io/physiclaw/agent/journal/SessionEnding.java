package io.physiclaw.agent.journal;

/** @param approvalId empty unless the session waits for that approval */
public record SessionEnding(SessionVerdict verdict, String recap, Manner manner, String approvalId) {
    public enum Manner {
        PLAIN,
        /** The recap is a question, and the owner's next message is its answer. */
        ASKED_OWNER,
        /** The owner pressed Ctrl-C. */
        STOPPED,
        /** It could not begin or go on for a reason that may pass, so a later session may take the task up. */
        CUT_SHORT
    }

    public static SessionEnding of(SessionVerdict verdict, String recap) {
        return new SessionEnding(verdict, recap, Manner.PLAIN, "");
    }

    public static SessionEnding failed(String reason) {
        return of(SessionVerdict.FAIL, reason);
    }

    public static SessionEnding asking(String question) {
        return new SessionEnding(SessionVerdict.WAIT, question, Manner.ASKED_OWNER, "");
    }

    public static SessionEnding awaitingApproval(String id) {
        return new SessionEnding(SessionVerdict.WAIT, "The payment waits for your approval.", Manner.PLAIN, id);
    }

    public static SessionEnding stopped() {
        return new SessionEnding(SessionVerdict.FAIL, "The owner stopped the session.", Manner.STOPPED, "");
    }

    public static SessionEnding cutShort(String reason) {
        return new SessionEnding(SessionVerdict.FAIL, reason, Manner.CUT_SHORT, "");
    }

    public boolean awaitsApproval() {
        return !approvalId.isEmpty();
    }

    /** Whether the session has seen its task through, for better or worse. */
    public boolean isFinal() {
        return verdict != SessionVerdict.WAIT && manner == Manner.PLAIN;
    }

    public boolean awaitsOwner() {
        return awaitsApproval() || manner == Manner.ASKED_OWNER;
    }
}
