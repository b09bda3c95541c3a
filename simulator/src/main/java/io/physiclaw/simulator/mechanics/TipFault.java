package io.physiclaw.simulator.mechanics;

/** What can be wrong with the solenoid and its tip. */
public enum TipFault {
    /** The tip drops at the holding power, so a press is a tap. */
    HOLD_WEAK,
    /** Nothing strikes. Half a minute of current does this too. */
    COIL_BURNT,
    /** Every other strike fails, at random. */
    COIL_WIRE_CRACKED,
    /** A sliding tip now and then loses the glass for an instant. */
    TIP_SKIPPING
}
