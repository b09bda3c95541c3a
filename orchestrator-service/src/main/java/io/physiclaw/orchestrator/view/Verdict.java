package io.physiclaw.orchestrator.view;

import io.physiclaw.orchestrator.change.ScreenChange;

/** What the camera says of the screen at one time, beside an earlier one. */
public enum Verdict {
    CHANGED,
    UNCHANGED,
    UNKNOWN;

    static Verdict of(ScreenChange change) {
        return !change.comparable() ? UNKNOWN : change.isNone() ? UNCHANGED : CHANGED;
    }

    /** The verdict on this gesture and the next together. */
    public Verdict then(Verdict next) {
        return this == CHANGED || next == UNCHANGED ? this : next;
    }
}
