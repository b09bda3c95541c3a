package io.physiclaw.simulator.firmware;

/** The firmware that a board runs. A seed draws one of the first two. */
public enum Dialect {
    GRBL,
    FLUIDNC,
    /** Its configuration lacks {@code s0_with_disable}, so {@code M5} leaves the output at the last S. */
    FLUIDNC_WITHOUT_S0,
    /** Lists neither {@code $30} nor {@code $32}, and skips a dwell of zero. */
    FLUIDNC_3_9_5,
    /** Obeys over the network, but never answers there. */
    FLUIDNC_4_0_4,
    /** Calls itself 1.1, skips a dwell of zero, and raises its output slowly. */
    MKS_DLC32,
    /** Reads open inputs as triggered until {@code $14} inverts them. */
    GRBLHAL,
    /** Has words for codes, another status report, no {@code $30}, and no realtime bytes above 0x7F. */
    GRBL_0_9,
    /** A fork of 1.1 whose spindle pin follows Z instead of S: a servo lifts the pen from Z 0.1 upwards. */
    GRBL_PEN_SERVO;

    public boolean isFluidNc() {
        return name().startsWith("FLUIDNC");
    }

    boolean runsOnAvr() {
        return name().startsWith("GRBL_") || this == GRBL;
    }

    boolean skipsZeroDwell() {
        return this == MKS_DLC32 || this == FLUIDNC_3_9_5;
    }

    boolean roundsDwellUp() {
        return this == GRBLHAL || (runsOnAvr() && this != GRBL_0_9);
    }
}
