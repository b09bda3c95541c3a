package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;
import io.physiclaw.simulator.world.Fraction;
import java.awt.Color;
import java.util.function.DoubleToIntFunction;

/**
 * What the room, the lens and the sensor do to the picture. Levels run from 0 to 255.
 *
 * @param blackLevel dark glass under room light
 * @param vignetting the share of light lost at the corners
 * @param warmth the colour cast: red gains this share over green, and blue loses it
 * @param roomLight the share of their usual level that all things but the screen have
 */
public record Lighting(
        int blackLevel,
        int whiteLevel,
        Fraction glareCentre,
        int glareLevel,
        double vignetting,
        double warmth,
        double blurPx,
        double noiseLevel,
        boolean darkDesk,
        Ambient ambient,
        double roomLight) {

    public static Lighting draw(Dice dice, Ambient ambient) {
        return new Lighting(
                dice.whole(16, 36),
                dice.whole(220, 250),
                new Fraction(dice.between(0, 1), dice.between(0, 1)),
                dice.whole(25, 70),
                dice.between(0.1, 0.28),
                dice.plusOrMinus(0.06),
                dice.between(0.7, 1.2),
                dice.between(2, 4.5),
                dice.flip(),
                ambient,
                1);
    }

    public Lighting inRoomLight(double share) {
        return new Lighting(
                blackLevel,
                whiteLevel,
                glareCentre,
                glareLevel,
                vignetting,
                warmth,
                blurPx,
                noiseLevel,
                darkDesk,
                ambient,
                share);
    }

    /** The colour of a thing that has no light of its own. */
    Color lit(Color colour, double daylight) {
        double share = roomLight * daylight;
        DoubleToIntFunction level = full -> (int) Math.min(255, full * share);
        return new Color(
                level.applyAsInt(colour.getRed() * ambient.red()),
                level.applyAsInt(colour.getGreen() * ambient.green()),
                level.applyAsInt(colour.getBlue() * ambient.blue()));
    }
}
