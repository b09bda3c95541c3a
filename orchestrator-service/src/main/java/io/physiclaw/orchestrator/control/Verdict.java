package io.physiclaw.orchestrator.control;

/** What the camera says of the screen after a gesture, beside before it. */
public enum Verdict {
    CHANGED,
    UNCHANGED,
    UNKNOWN;

    /** The verdict on this gesture and the next together. */
    public Verdict then(Verdict next) {
        return this == CHANGED || next == UNCHANGED ? this : next;
    }
}
