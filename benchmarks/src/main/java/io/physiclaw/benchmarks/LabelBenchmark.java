package io.physiclaw.benchmarks;

import io.physiclaw.simulator.Simulator;
import io.physiclaw.simulator.world.Fraction;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Pictures;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;

@CommandLine.Command(
        name = "labels",
        description =
                "Changes only a button's label, ever later during a tap. One that stayed in sight must not be tapped.")
final class LabelBenchmark implements Callable<Integer> {
    /** The camera takes a frame every 100 ms, and the simulator drops one that is late. */
    private static final long TARGET_IN_SIGHT_MS = 300;

    private static final long DELAY_STEP_MS = 250;
    private static final long POLL_MS = 20;
    private static final double HALF_WIDTH = 0.14;
    private static final double HALF_HEIGHT = 0.012;
    private static final List<Fraction> BUTTONS = List.of(new Fraction(0.5, 0.4), new Fraction(0.7, 0.85));

    @CommandLine.Mixin
    final Seeds seeds = new Seeds(2);

    private int refused;
    private long longestMs;

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (int seed : seeds.all()) {
            try (var station = Station.calibrated(Station.rigOf(seed))) {
                for (Fraction button : BUTTONS) {
                    long delayMs = 0;
                    while (refuses(station, button, delayMs)) {
                        delayMs += DELAY_STEP_MS;
                    }
                }
            }
        }
        Benchmarks.say(
                "%d changed labels were refused. None that was tapped had been in sight for more than %d ms.",
                refused, longestMs);
        return refused > 0 && longestMs <= TARGET_IN_SIGHT_MS ? 0 : 1;
    }

    private boolean refuses(Station station, Fraction button, long delayMs) throws IOException, InterruptedException {
        Simulator rig = station.simulator();
        byte[] changed = screen(station, button, 2);
        rig.show(screen(station, button, 1));
        try (Agent agent = station.installation().connect()) {
            agent.call("peek").orFail();
            int before = rig.traces().touches().size();
            var box = new Box(
                    button.x() - HALF_WIDTH,
                    button.y() - HALF_HEIGHT,
                    button.x() + HALF_WIDTH,
                    button.y() + HALF_HEIGHT);
            CompletableFuture<Result> tap = CompletableFuture.supplyAsync(() -> agent.call("tap", box));
            Thread.sleep(delayMs);
            rig.show(changed);
            long changedAt = System.nanoTime();
            while (!tap.isDone() && !rig.truth().hidden().contains(button)) {
                Thread.sleep(POLL_MS);
            }
            long inSightMs = Duration.ofNanos(System.nanoTime() - changedAt).toMillis();
            tap.join();
            boolean tapped = rig.traces().touches().size() > before;
            Benchmarks.say(
                    "Changed %d ms into the call, in sight for %d ms: %s",
                    delayMs, inSightMs, tapped ? "tapped" : "refused");
            refused += tapped ? 0 : 1;
            longestMs = Math.max(longestMs, tapped ? inSightMs : 0);
            return !tapped;
        }
    }

    /** Strokes of a letter's size stand for the label, since the machine may have no font. */
    private static byte[] screen(Station station, Fraction button, int wording) throws IOException {
        BufferedImage picture = Pictures.strewn(Pictures.Kind.LIGHT, new Random(0));
        Graphics2D pen = picture.createGraphics();
        pen.translate(button.x() * Pictures.WIDTH, button.y() * Pictures.HEIGHT);
        pen.setColor(new Color(0x1A73E8));
        pen.fillRoundRect(-90, -22, 180, 44, 16, 16);
        pen.setColor(Color.WHITE);
        pen.setStroke(new BasicStroke(2));
        var chance = new Random(wording);
        for (int x = -50; x < 50; x += 5) {
            pen.drawLine(x, chance.nextInt(-7, 0), x + chance.nextInt(-4, 5), chance.nextInt(1, 7));
        }
        return Files.readAllBytes(Pictures.save(picture, station.installation().home()));
    }
}
