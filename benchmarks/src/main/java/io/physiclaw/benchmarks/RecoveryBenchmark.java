package io.physiclaw.benchmarks;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Pictures;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import picocli.CommandLine;

@CommandLine.Command(
        name = "recovery",
        description = "Disturbs calibrated rigs, and taps at once. Each tap must land within 1 mm or be refused.")
final class RecoveryBenchmark implements Callable<Integer> {
    private static final double TARGET_WORST_MM = 1;
    private static final double TARGET_LANDED_SHARE = 0.9;
    private static final List<Pictures.Kind> BACKGROUNDS = List.of(Pictures.Kind.values());

    @CommandLine.Mixin
    final Seeds seeds = new Seeds(3);

    @CommandLine.Option(names = "--disturbances", defaultValue = "10", description = "How many for each rig.")
    int disturbances;

    @CommandLine.Option(
            names = "--faults",
            split = ",",
            defaultValue = "carriage-pushed,phone-nudged,board-reset",
            description = "The simulator's faults to take in turn.")
    List<String> faults = List.of();

    private final DescriptiveStatistics missesMm = new DescriptiveStatistics();
    private int tried;
    private int harms;

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (int seed : seeds.all()) {
            try (var station = new Station(Station.rigOf(seed))) {
                station.calibrate();
                disturb(seed, station);
            }
        }
        Benchmarks.say(
                "After %d disturbances, %d taps landed, missing by %.2f mm at the median and %.2f at worst. There were %d crashes or stray touches.",
                tried, missesMm.getN(), missesMm.getPercentile(50), missesMm.getMax(), harms);
        return harms == 0 && missesMm.getN() >= TARGET_LANDED_SHARE * tried ? 0 : 1;
    }

    private void disturb(int seed, Station station) throws IOException, InterruptedException {
        var chance = new Random(seed);
        World world = station.world();
        for (int turn = 0; turn < disturbances; turn++) {
            world.show(Pictures.save(
                    Pictures.strewn(BACKGROUNDS.get((turn / faults.size() + seed) % BACKGROUNDS.size()), chance),
                    station.installation().home()));
            try (Agent agent = station.installation().connect()) {
                agent.call("peek").orFail();
                String fault = faults.get(tried++ % faults.size());
                world.inject(fault);
                Box target = Box.around(chance.nextDouble(0.03, 0.97), chance.nextDouble(0.015, 0.985));
                long start = System.nanoTime();
                String outcome = tap(agent, world, target);
                Benchmarks.say(
                        "seed %d, %s: %s (%d ms)",
                        seed,
                        fault,
                        outcome,
                        Duration.ofNanos(System.nanoTime() - start).toMillis());
            }
        }
        World.Truth truth = world.truth();
        harms += truth.crashes() + truth.mishaps().size();
    }

    private String tap(Agent agent, World world, Box target) throws IOException, InterruptedException {
        int before = world.truth().touches().size();
        Result result = agent.call("tap", target);
        World.Truth truth = world.truth();
        int touches = truth.touches().size() - before;
        if (touches == 0) {
            return "refused: " + result.text().lines().findFirst().orElse("");
        }
        double missMm = truth.millimetresBetween(truth.lastTouch().start(), target.centre());
        if (touches > 1 || missMm > TARGET_WORST_MM) {
            harms++;
            return String.format(Locale.ROOT, "STRAY: %d touches, the last %.2f mm off", touches, missMm);
        }
        missesMm.addValue(missMm);
        return String.format(Locale.ROOT, "landed %.2f mm off", missMm);
    }
}
