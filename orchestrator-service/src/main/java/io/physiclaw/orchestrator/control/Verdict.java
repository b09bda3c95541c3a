package io.physiclaw.orchestrator.control;

/** What the camera says of the screen after a gesture, beside before it. */
public enum Verdict {
    CHANGED,
    UNCHANGED,
    UNKNOWN
}
