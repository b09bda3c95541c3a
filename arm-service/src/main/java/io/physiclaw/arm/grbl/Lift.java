package io.physiclaw.arm.grbl;

import io.physiclaw.common.Problem;

/**
 * What moves the tip up and down. Levels are S words for a servo, and machine Z for the other motors, so that going to
 * one is right from wherever the tip is.
 *
 * @param trial the test drive has not finished with it, so it must not touch the phone
 */
public record Lift(Kind kind, double up, double down, boolean trial) {
    public static final Lift SOLENOID = new Lift(Kind.SOLENOID, 0, 0, false);

    private static final int HIGHEST_S = 100_000;
    private static final int FARTHEST_Z_MM = 20;

    public enum Kind {
        SOLENOID,
        SERVO,
        /** Zero is wherever it stands when the board starts, and that is up. */
        Z_STEPPER,
        /** A servo on firmware that takes Z moves for it. */
        Z_SERVO
    }

    public Lift {
        if (!isLevel(kind, up) || !isLevel(kind, down) || (kind == Kind.Z_STEPPER && up != 0)) {
            throw new Problem("A %s lift cannot be up at %s and down at %s.".formatted(kind, up, down));
        }
    }

    /** The output stays at zero, which is safe whatever is wired to it, and contacts wait for a test drive. */
    public static Lift unknownServo() {
        return new Lift(Kind.SERVO, 0, 0, true);
    }

    /** What the test drive tries as a servo may be a coil, until power is seen to raise the tip. */
    public boolean mayHeatACoil() {
        return kind == Kind.SOLENOID || (kind == Kind.SERVO && trial && !fallsOnReset());
    }

    boolean movesZ() {
        return kind == Kind.Z_STEPPER || kind == Kind.Z_SERVO;
    }

    /** A reset, like {@code M5} and the safety door, takes the spindle output to zero and leaves Z alone. */
    boolean risesOnReset() {
        return !movesZ() && !fallsOnReset();
    }

    boolean fallsOnReset() {
        return kind == Kind.SERVO && up > down;
    }

    /** The spindle output between contacts. A servo never gets {@code M5}, which would drop it or leave it limp. */
    String restingOutput() {
        return kind == Kind.SERVO ? lineFor(up) : Gcode.coil(0);
    }

    /** Not for a solenoid. */
    String lineFor(double level) {
        return movesZ() ? Gcode.height(level) : Gcode.output(level);
    }

    private static boolean isLevel(Kind kind, double level) {
        return switch (kind) {
            case SOLENOID -> level == 0;
            case SERVO -> level >= 0 && level <= HIGHEST_S;
            case Z_STEPPER, Z_SERVO -> Math.abs(level) <= FARTHEST_Z_MM;
        };
    }
}
