package io.physiclaw.orchestrator.rig;

/** The parts of a call's time, in the order of one tap. */
public enum CallStage {
    /** Waiting for another call to end. */
    QUEUE,
    /** Seeing that the phone and the carriage are where they were, and putting right what is not. */
    CHECK,
    /** Moving to the target until the camera confirms the carriage there. */
    APPROACH,
    STRIKE,
    PARK,
    SETTLE,
    READ
}
