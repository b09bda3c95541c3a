package io.physiclaw.system.benchmark;

import io.physiclaw.system.harness.Agent;
import io.physiclaw.system.harness.Box;
import io.physiclaw.system.harness.Pictures;
import io.physiclaw.system.harness.Seeds;
import io.physiclaw.system.harness.Station;
import io.physiclaw.system.harness.World;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import picocli.CommandLine;

@CommandLine.Command(
        name = "aim",
        description = "Calibrates a rig for each seed, then taps all over the screen and measures each miss.")
final class AimBenchmark implements Callable<Integer> {
    private static final double TARGET_95TH_MM = 0.5;
    private static final double TARGET_WORST_MM = 1;

    /** The outermost taps are about 2 mm from the screen's edges. */
    private static final List<Double> COLUMNS = List.of(0.03, 0.5, 0.97);

    private static final List<Double> ROWS = List.of(0.015, 0.25, 0.5, 0.75, 0.985);

    @CommandLine.Mixin
    final Seeds seeds = new Seeds(10);

    private final DescriptiveStatistics missesMm = new DescriptiveStatistics();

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
                "%d of %d rigs calibrated without a crash or a stray contact. %d taps missed by %.2f mm at the median, %.2f at the 95th percentile and %.2f at worst.",
                sound,
                seeds.all().size(),
                missesMm.getN(),
                missesMm.getPercentile(50),
                missesMm.getPercentile(95),
                missesMm.getMax());
        return sound == seeds.all().size()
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
        world.show(blankPicture(station.installation().home()));
        double worstMm = 0;
        try (Agent agent = station.installation().connect()) {
            agent.call("peek");
            for (double y : ROWS) {
                for (double x : COLUMNS) {
                    double missMm = missOf(agent, world, Box.around(x, y));
                    missesMm.addValue(missMm);
                    worstMm = Math.max(worstMm, missMm);
                }
            }
        }
        World.Truth truth = world.truth();
        if (truth.crashes() > 0 || !truth.mishaps().isEmpty()) {
            throw new IllegalStateException("%d crashes, and %s".formatted(truth.crashes(), truth.mishaps()));
        }
        Benchmarks.say("seed %d: calibrated in %d s; worst miss %.2f mm", seed, calibrationSeconds, worstMm);
    }

    private static double missOf(Agent agent, World world, Box target) throws IOException, InterruptedException {
        int before = world.truth().touches().size();
        agent.call("tap", target).orFail();
        World.Truth truth = world.truth();
        if (truth.touches().size() != before + 1) {
            throw new IllegalStateException("A tap at %s made %d touches."
                    .formatted(target.centre(), truth.touches().size() - before));
        }
        return truth.millimetresBetween(truth.lastTouch().start(), target.centre());
    }

    /** While it is shown, taps open nothing. */
    private static Path blankPicture(Path folder) throws IOException {
        var picture = new BufferedImage(8, 16, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setColor(Color.LIGHT_GRAY);
        pen.fillRect(0, 0, picture.getWidth(), picture.getHeight());
        return Pictures.save(picture, folder);
    }
}
