package io.physiclaw.simulator.ui;

/** The gestures that act on one spot. */
public enum Press {
    TAP,
    DOUBLE_TAP,
    LONG_PRESS
}
