package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Point3;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;

/**
 * The broad source from which most of the room's light comes.
 *
 * @param slope how far a shadow falls from a thing, for each millimetre of its height
 * @param softnessMm the deviation of a shadow's blur
 * @param shadowDepth the share of their level that things lose in full shadow
 */
public record Lamp(TablePoint slope, double softnessMm, double shadowDepth) {
    private static final double GLINT_WIDTH = 0.35;

    public static Lamp overhead(Dice dice) {
        return new Lamp(slope(dice, 0.15, 0.5), dice.between(5, 10), dice.between(0.25, 0.42));
    }

    public static Lamp slanting(Dice dice) {
        return new Lamp(slope(dice, 0.5, 0.9), dice.between(6, 12), dice.between(0.4, 0.55));
    }

    Point3 shadowOf(Point3 point, double groundMm) {
        double height = point.z() - groundMm;
        return point.plus(slope.x() * height, slope.y() * height, -height);
    }

    /** The level of an upright face, as a share of a flat one's. */
    double onSide(TablePoint outwards) {
        return 0.66 - 0.3 * (outwards.x() * slope.x() + outwards.y() * slope.y());
    }

    /** From 0 to 1, as a flat face at that point comes to mirror the lamp into the eye. */
    double glint(Point3 point, Point3 eye) {
        double height = eye.z() - point.z();
        var toEye = new TablePoint((eye.x() - point.x()) / height, (eye.y() - point.y()) / height);
        return Math.exp(-Math.pow(toEye.distanceTo(slope) / GLINT_WIDTH, 2));
    }

    private static TablePoint slope(Dice dice, double least, double most) {
        return TablePoint.polar(dice.between(least, most), dice.plusOrMinus(Math.PI));
    }
}
