package io.physiclaw.simulator.firmware;

/** A line that the firmware answers with {@code error:N}. */
final class Refusal extends Exception {
    static final int LETTER_EXPECTED = 1;
    static final int BAD_NUMBER = 2;
    static final int UNKNOWN_COMMAND = 3;
    static final int NEGATIVE_VALUE = 4;
    static final int HOMING_OFF = 5;
    static final int NOT_IDLE = 8;
    static final int LOCKED = 9;
    static final int GRBL_LINE_TOO_LONG = 11;
    static final int FLUIDNC_LINE_TOO_LONG = 14;
    static final int BAD_JOG = 16;
    static final int UNSUPPORTED = 20;
    static final int CONFLICTING_CODES = 21;
    static final int NO_FEED = 22;
    static final int REPEATED_WORD = 25;
    static final int NO_AXIS = 26;
    static final int MISSING_WORD = 28;
    static final int UNUSED_WORD = 36;
    static final int CRITICAL_EVENT = 79;
    static final int BAD_CONFIGURATION = 152;
    static final int READ_ONLY = 162;

    private final int code;

    Refusal(int code) {
        super("error:" + code, null, false, false);
        this.code = code;
    }

    int code() {
        return code;
    }
}
