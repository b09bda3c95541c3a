package io.physiclaw.simulator.firmware;

/** The firmware that a board runs. */
public enum Dialect {
    GRBL,
    FLUIDNC,
    /** Its configuration lacks {@code s0_with_disable}, so {@code M5} leaves the output at the last S. */
    FLUIDNC_WITHOUT_S0;

    public boolean isFluidNc() {
        return this != GRBL;
    }
}
