package io.physiclaw.arm.grbl;

import io.physiclaw.common.Problem;

/** The board can no longer be trusted to be where, or doing what, it was told. */
public class BoardFault extends Problem {
    private final boolean astray;

    public BoardFault(String explanation) {
        this(explanation, false);
    }

    public BoardFault(String explanation, boolean astray) {
        super(explanation);
        this.astray = astray;
    }

    /** Whether the board may have run a garbled move, so that the carriage need not be anywhere on its path. */
    public boolean isAstray() {
        return astray;
    }

    /** The board and the driver have lost step, which a fresh handshake may cure. */
    static final class LostStep extends BoardFault {
        LostStep(String explanation) {
            super(explanation);
        }

        private LostStep(String explanation, boolean astray) {
            super(explanation, astray);
        }
    }

    static final class Rejected extends BoardFault {
        Rejected(String line, String code) {
            super("The board refused \"%s\" with error %s. %s".formatted(line, code, adviceOnError(code)));
        }
    }

    /** A release did not cut the coil. Only a reset does, so the board must not strike again. */
    public static final class CoilLeftOn extends BoardFault {
        CoilLeftOn() {
            super("The board did not show the coil off after `M5 S0`, so it is reset and will not be used. In FluidNC's"
                    + " config.yaml, give the PWM spindle `s0_with_disable: true`. On other firmware, check the"
                    + " spindle's settings and the cable. Then run `physiclaw resume`.");
        }
    }

    static BoardFault notGrbl() {
        return new LostStep("The device does not answer as GRBL or FluidNC does at 115200 baud."
                + " Check that it is the plotter and that its 12 V supply is on, then press its reset button.");
    }

    static BoardFault restarted() {
        return new LostStep("The board restarted. If that keeps happening, check its 12 V supply and the USB cable.");
    }

    static BoardFault silent(String advice) {
        return new LostStep("The board does not answer. " + advice, true);
    }

    static BoardFault heldByInputs(String letters) {
        return new BoardFault(
                ("The board stays in alarm because its inputs %s read as triggered. Release any switch that"
                                + " is pressed. Without switches, invert the inputs in a serial terminal and restart the board:"
                                + " $14 is for the emergency stop, hold, start and door (E, R, H, S, D), and $5 for the limits.")
                        .formatted(letters));
    }

    static BoardFault misplaced(Point reported, Point expected) {
        return new LostStep(
                "The board is at %s instead of %s. Check its cable, and close other G-code senders."
                        .formatted(reported, expected),
                true);
    }

    static BoardFault alarm(String code) {
        return new LostStep("The board raised alarm %s. %s".formatted(code, adviceOnAlarm(code)));
    }

    private static String adviceOnAlarm(String code) {
        return switch (code) {
            case "1", "Hard limit" ->
                "A limit switch input fired. The rig has no switches, so turn hard limits off ($21=0).";
            case "2", "Soft limit" ->
                "A move passed a soft limit. The rig is never homed, so turn soft limits off ($20=0).";
            case "3", "Abort during cycle" -> "It was reset while moving.";
            default -> "Look it up in its firmware's manual.";
        };
    }

    private static String adviceOnError(String code) {
        return switch (code) {
            case "1", "2" ->
                "The line was garbled on its way. Check the cable, and keep it away from the coil's wires.";
            case "9" -> "It is locked by an alarm.";
            case "152" -> "FluidNC could not load its configuration. Upload a valid config.yaml and restart the board.";
            default -> "Look it up in its firmware's manual.";
        };
    }
}
