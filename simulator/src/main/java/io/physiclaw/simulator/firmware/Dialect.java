package io.physiclaw.simulator.firmware;

/** The firmware that a board runs. */
public enum Dialect {
    GRBL,
    FLUIDNC
}
