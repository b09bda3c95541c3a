package io.physiclaw.simulator.machine;

import io.physiclaw.simulator.world.Dice;
import java.awt.Color;

/**
 * A surface by daylight.
 *
 * @param gloss the share that it gains where it mirrors the lamp
 */
public record Finish(int rgb, double gloss) {
    /** A neutral surface, a little blue as anodising and steel are. */
    static Finish grey(Dice dice, int darkest, int lightest, double mostGloss) {
        int level = dice.whole(darkest, lightest);
        int blue = (int) Math.round(level * dice.between(1, 1.08));
        return new Finish(
                new Color(level, (level + blue) / 2, blue).getRGB() & 0xFFFFFF, dice.between(mostGloss / 3, mostGloss));
    }

    /** The same colour, darker or lighter, and with no gloss. */
    Finish matt(double share) {
        return new Finish(times(share).getRGB() & 0xFFFFFF, 0);
    }

    public Color times(double share) {
        var colour = new Color(rgb);
        return new Color(
                (int) Math.min(255, colour.getRed() * share), (int) Math.min(255, colour.getGreen() * share), (int)
                        Math.min(255, colour.getBlue() * share));
    }
}
