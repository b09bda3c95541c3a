package io.physiclaw.simulator;

import io.physiclaw.simulator.camera.Hidden;
import io.physiclaw.simulator.mechanics.CoilMeter;
import io.physiclaw.simulator.mechanics.Mishap;
import io.physiclaw.simulator.mechanics.Touch;
import io.physiclaw.simulator.phone.PhoneTruth;
import io.physiclaw.simulator.world.Fraction;
import java.util.List;
import java.util.Map;

/**
 * What really happened, for tests to judge by. Places are fractions of the screen, and times are since the epoch.
 *
 * @param changedAtMs when the picture last changed, leaving out the status bar's clock
 * @param tip where the tip is, on the screen or off it
 * @param hidden what the machine hides of the screen
 */
public record Truth(
        String screen,
        List<Double> sizeMm,
        List<PhoneTruth.Listed> elements,
        List<Touch> touches,
        long changedAtMs,
        CoilMeter.Reading coil,
        int crashes,
        Map<String, Record> apps,
        List<Mishap> mishaps,
        Fraction tip,
        Hidden hidden) {}
