package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.mechanics.Drive.Motors;
import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.TablePoint;

/**
 * All that the mechanics remember with the power off.
 *
 * @param slackMm how far each motor is ahead of the middle of its play
 */
public record CarriageState(TablePoint position, Motors slackMm) {
    public static CarriageState draw(Dice dice, Drive drive) {
        return new CarriageState(
                new TablePoint(dice.between(0, TablePoint.FAR_CORNER.x()), dice.between(0, TablePoint.FAR_CORNER.y())),
                new Motors(
                        dice.plusOrMinus(drive.backlashMm().a() / 2),
                        dice.plusOrMinus(drive.backlashMm().b() / 2)));
    }
}
