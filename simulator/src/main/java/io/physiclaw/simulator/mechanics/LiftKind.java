package io.physiclaw.simulator.mechanics;

/** What moves the tip up and down. */
public enum LiftKind {
    SOLENOID,
    /** On the spindle pin. */
    SERVO,
    Z_STEPPER,
    /** A servo on firmware that takes Z moves for it. */
    Z_SERVO
}
