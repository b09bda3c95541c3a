package io.physiclaw.agent.journal;

/** @param approvalId empty unless the session waits for that approval */
public record Ending(Verdict verdict, String recap, Manner manner, String approvalId) {
    public enum Manner {
        PLAIN,
        /** The recap is a question, and the owner's next message is its answer. */
        ASKED_OWNER,
        /** The owner pressed Ctrl-C. */
        STOPPED,
        /** It could not begin or go on for a reason that may pass, so a later session may take the task up. */
        CUT_SHORT
    }

    public static Ending of(Verdict verdict, String recap) {
        return new Ending(verdict, recap, Manner.PLAIN, "");
    }

    public static Ending failed(String reason) {
        return of(Verdict.FAIL, reason);
    }

    public static Ending asking(String question) {
        return new Ending(Verdict.WAIT, question, Manner.ASKED_OWNER, "");
    }

    public static Ending awaitingApproval(String id) {
        return new Ending(Verdict.WAIT, "The payment waits for your approval.", Manner.PLAIN, id);
    }

    public static Ending stopped() {
        return new Ending(Verdict.FAIL, "The owner stopped the session.", Manner.STOPPED, "");
    }

    public static Ending cutShort(String reason) {
        return new Ending(Verdict.FAIL, reason, Manner.CUT_SHORT, "");
    }

    public boolean awaitsApproval() {
        return !approvalId.isEmpty();
    }

    /** Whether the session has seen its task through, for better or worse. */
    public boolean isFinal() {
        return verdict != Verdict.WAIT && manner == Manner.PLAIN;
    }

    public boolean awaitsOwner() {
        return awaitsApproval() || manner == Manner.ASKED_OWNER;
    }
}
