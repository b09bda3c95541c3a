package io.physiclaw.common;

/** What the owner is told when a stop gets lost, wherever between the button and the board that happens. */
public final class FailedStop {
    /** Ends the board's status for as long as it is true. */
    public static final String COIL_UNCONFIRMED = "The board has not confirmed that the coil is off since a contact"
            + " broke off. If the tip is down, SWITCH OFF THE PLOTTER'S SUPPLY NOW.";

    private static final String SWITCH_OFF =
            "SWITCH OFF THE PLOTTER'S SUPPLY NOW: the arm may be moving, or its coil on.";

    private FailedStop() {}

    public static String because(String cause) {
        return cause.contains(SWITCH_OFF) ? cause : SWITCH_OFF + " " + cause;
    }
}
