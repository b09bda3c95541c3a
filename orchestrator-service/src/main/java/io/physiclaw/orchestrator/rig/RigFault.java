package io.physiclaw.orchestrator.rig;

/** What can go wrong on a rig, whether or not it is then put right. */
public enum RigFault {
    /** The board's epoch changed, so its count of steps was lost. */
    BOARD_RESET,
    /** The carriage was a little off its target, and was corrected. */
    AIM_CORRECTED,
    /** The camera had to search for the carriage. */
    POSITION_SOUGHT,
    POSITION_GIVEN_UP,
    PHONE_MOVED,
    CAMERA_MOVED,
    /** The screen under a target was no longer as it had been seen. */
    STALE_VIEW,
    /** The screen changed while the stylus was on its way. */
    SCREEN_CHANGED,
    /** A stroke failed after it may have begun. */
    STROKE_BROKEN,
    /** A bug, which the log records. */
    INTERNAL
}
