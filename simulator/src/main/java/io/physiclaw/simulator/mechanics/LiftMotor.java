package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Dice;

/**
 * A servo or a stepper that moves the tip. Heights are above the glass. The tip slides in its holder, so a height
 * below zero only presses it.
 *
 * @param zeroMm the height with the spindle pin and the Z motor at zero
 * @param mmAtFullDuty what full duty adds to that
 * @param mmPerZ what a millimetre of Z adds
 * @param limpWithoutPulses a duty of zero leaves it where it is, as on forks that switch the pulses off
 */
public record LiftMotor(
        double startMm,
        double zeroMm,
        double mmAtFullDuty,
        double mmPerZ,
        double mmPerSecond,
        boolean limpWithoutPulses) {

    public static LiftMotor draw(LiftKind kind, Dice dice) {
        double top = dice.between(5, 7);
        double bottom = -dice.between(2, 4);
        // A hobby servo takes 0.09 to 0.13 s for 60 degrees, and turns by about 90.
        double speed = (top - bottom) / dice.between(0.135, 0.195);
        boolean reversed = dice.flip();
        return switch (kind) {
            // It gets no pulses before the first M3, so it starts where it was left.
            case SERVO ->
                reversed
                        ? new LiftMotor(top, bottom, top - bottom, 0, speed, dice.flip())
                        : new LiftMotor(top, top, bottom - top, 0, speed, dice.flip());
            case Z_SERVO -> new LiftMotor(bottom, bottom, top - bottom, 0, speed, false);
            case Z_STEPPER -> new LiftMotor(top - 2, top - 2, 0, reversed ? -1 : 1, Double.POSITIVE_INFINITY, false);
            case SOLENOID -> throw new IllegalArgumentException("A solenoid has no motor");
        };
    }
}
