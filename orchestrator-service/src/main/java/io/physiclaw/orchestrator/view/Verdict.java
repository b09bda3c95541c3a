package io.physiclaw.orchestrator.view;

/** What the camera says of the screen at one time, beside an earlier one. */
public enum Verdict {
    CHANGED,
    UNCHANGED,
    UNKNOWN;

    /** The verdict on this gesture and the next together. */
    public Verdict then(Verdict next) {
        return this == CHANGED || next == UNCHANGED ? this : next;
    }
}
