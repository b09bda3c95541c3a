package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.phone.ScreenChange;

/** Whether the screen has changed since an earlier frame, as the camera judges it. */
public enum ChangeVerdict {
    CHANGED,
    UNCHANGED,
    UNKNOWN;

    static ChangeVerdict of(ScreenChange change) {
        return !change.comparable() ? UNKNOWN : change.isNone() ? UNCHANGED : CHANGED;
    }

    /** The verdict on this gesture and the next together. */
    public ChangeVerdict then(ChangeVerdict next) {
        return this == CHANGED || next == UNCHANGED ? this : next;
    }
}
