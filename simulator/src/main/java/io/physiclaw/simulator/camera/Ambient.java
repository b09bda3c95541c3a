package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.world.Dice;

/** The room's light, as shares of the levels that things have by day. */
public record Ambient(double red, double green, double blue) {
    public static final Ambient DAY = new Ambient(1, 1, 1);

    /** Warm lamps with about 12% of the light of the screen's white, which the camera's gamma lifts. */
    public static Ambient evening(Dice dice) {
        double level = dice.between(0.36, 0.48);
        double warmth = dice.between(0.06, 0.18);
        return new Ambient(level * (1 + warmth), level, level * (1 - warmth));
    }
}
