package io.physiclaw.benchmarks;

import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Pictures;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Random;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import picocli.CommandLine;

@CommandLine.Command(
        name = "aim",
        description = "Calibrates a rig for each seed, then taps all over the screen and measures each miss.")
final class AimBenchmark implements Callable<Integer> {
    private static final double TARGET_95TH_MM = 0.3;
    private static final double TARGET_WORST_MM = 1;
    private static final double MOST_HIDDEN_MM2 = 1;
    private static final double TARGET_SOUND_SHARE = 0.95;
    private static final double TARGET_REFUSED_SHARE = 0.01;

    /** The outermost taps are about 2 mm from the screen's edges. */
    private static final List<Double> COLUMNS = List.of(0.03, 0.5, 0.97);

    private static final List<Double> ROWS = List.of(0.015, 0.25, 0.5, 0.75, 0.985);

    @CommandLine.Mixin
    final Seeds seeds = new Seeds(10);

    private final DescriptiveStatistics missesMm = new DescriptiveStatistics();
    private int refused;

    @Override
    public Integer call() throws IOException, InterruptedException {
        int sound = 0;
        for (int seed : seeds.all()) {
            try (var station = new Station(Station.rigOf(seed))) {
                measure(seed, station);
                sound++;
            } catch (IllegalStateException failure) {
                Benchmarks.say("seed %d failed: %s", seed, failure);
            }
        }
        Benchmarks.say(
                "%d of %d rigs calibrated with the carriage recognised, and had no crash or stray contact. %d taps were refused, and %d missed by %.2f mm at the median, %.2f at the 95th percentile and %.2f at worst.",
                sound,
                seeds.all().size(),
                refused,
                missesMm.getN(),
                missesMm.getPercentile(50),
                missesMm.getPercentile(95),
                missesMm.getMax());
        return sound >= TARGET_SOUND_SHARE * seeds.all().size()
                        && refused < TARGET_REFUSED_SHARE * (refused + missesMm.getN())
                        && missesMm.getPercentile(95) <= TARGET_95TH_MM
                        && missesMm.getMax() < TARGET_WORST_MM
                ? 0
                : 1;
    }

    private void measure(int seed, Station station) throws IOException, InterruptedException {
        long start = System.nanoTime();
        station.calibrate();
        long calibrationSeconds = Duration.ofNanos(System.nanoTime() - start).toSeconds();
        World world = station.world();
        var chance = new Random(seed);
        List<Pictures.Kind> backgrounds = List.of(Pictures.Kind.values());
        var ofRig = new DescriptiveStatistics();
        try (Agent agent = station.installation().connect()) {
            for (int column = 0; column < COLUMNS.size(); column++) {
                Pictures.Kind background = backgrounds.get((seed + column) % backgrounds.size());
                world.show(Pictures.save(
                        Pictures.strewn(background, chance),
                        station.installation().home()));
                agent.call("peek");
                for (double y : ROWS) {
                    tap(agent, world, Box.around(COLUMNS.get(column), y)).ifPresent(ofRig::addValue);
                }
            }
        }
        Arrays.stream(ofRig.getValues()).forEach(missesMm::addValue);
        World.Truth truth = world.truth();
        if (truth.crashes() > 0 || !truth.mishaps().isEmpty()) {
            throw new IllegalStateException("%d crashes, and %s".formatted(truth.crashes(), truth.mishaps()));
        }
        if (truth.hidden().areaMm2() >= MOST_HIDDEN_MM2) {
            throw new IllegalStateException("The parked machine hides %s square millimetres."
                    .formatted(truth.hidden().areaMm2()));
        }
        Benchmarks.say(
                "seed %d: calibrated in %d s; misses in mm %s",
                seed,
                calibrationSeconds,
                Arrays.stream(ofRig.getSortedValues())
                        .mapToObj(miss -> String.format(Locale.ROOT, "%.2f", miss))
                        .toList());
    }

    /** Its miss in millimetres, or empty if it was refused. */
    private OptionalDouble tap(Agent agent, World world, Box target) throws IOException, InterruptedException {
        int before = world.truth().touches().size();
        Result result = agent.call("tap", target);
        World.Truth truth = world.truth();
        int touches = truth.touches().size() - before;
        if (result.failed() && touches == 0) {
            Benchmarks.say(
                    "A tap at %s was refused: %s",
                    target.centre(), result.text().lines().findFirst().orElse(""));
            refused++;
            return OptionalDouble.empty();
        }
        result.orFail();
        if (touches != 1) {
            throw new IllegalStateException("A tap at %s made %d touches.".formatted(target.centre(), touches));
        }
        return OptionalDouble.of(truth.millimetresBetween(truth.lastTouch().start(), target.centre()));
    }
}
