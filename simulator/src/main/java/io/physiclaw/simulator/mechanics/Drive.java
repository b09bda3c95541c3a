package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.firmware.Dialect;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;

/**
 * How the board's axes reach the table: through two motors with play, then rails that are not quite true.
 *
 * @param coreXy whether the motors turn by x + y and x - y, rather than by x and y
 */
public record Drive(
        boolean coreXy,
        Motors backlashMm,
        boolean swapped,
        boolean mirroredX,
        boolean mirroredY,
        double skewDegrees,
        double scaleX,
        double scaleY) {

    /** A length of belt at each motor. */
    public record Motors(double a, double b) {}

    public static Drive draw(Dice dice, Dialect dialect) {
        return new Drive(
                dialect.isFluidNc(),
                new Motors(dice.between(0.05, 0.4), dice.between(0.05, 0.4)),
                dice.flip(),
                dice.flip(),
                dice.flip(),
                dice.plusOrMinus(1.5),
                1 + dice.plusOrMinus(0.01),
                1 + dice.plusOrMinus(0.01));
    }

    /** How far a move takes the carriage, play apart. */
    public TablePoint shiftFor(double xMm, double yMm) {
        return shiftBy(turnsFor(xMm, yMm));
    }

    Motors turnsFor(double xMm, double yMm) {
        return coreXy ? new Motors(xMm + yMm, xMm - yMm) : new Motors(xMm, yMm);
    }

    TablePoint shiftBy(Motors pulled) {
        double x = (coreXy ? (pulled.a + pulled.b) / 2 : pulled.a) * (mirroredX ? -scaleX : scaleX);
        double y = (coreXy ? (pulled.a - pulled.b) / 2 : pulled.b) * (mirroredY ? -scaleY : scaleY);
        return new TablePoint(swapped ? y : x, 0).plus(new TablePoint(0, swapped ? x : y).turned(skewDegrees));
    }
}
