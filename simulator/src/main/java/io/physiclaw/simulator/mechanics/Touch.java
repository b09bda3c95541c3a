package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.Fraction;

/**
 * Where the tip really met and left the screen, without the phone's sensing noise.
 *
 * @param atMs when it landed, since the epoch
 * @param ms how long it stayed
 */
public record Touch(Fraction start, Fraction end, long atMs, long ms) {}
