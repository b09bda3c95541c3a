package io.physiclaw.benchmarks;

import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Box;
import io.physiclaw.testkit.Pictures;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;

@CommandLine.Command(
        name = "popups",
        description =
                "Covers a target ever later during a tap, to measure the blind time. Videos must not block a tap.")
final class PopupBenchmark implements Callable<Integer> {
    private static final long TARGET_BEYOND_LAG_MS = 700;
    private static final long DELAY_STEP_MS = 100;
    private static final long VIDEO_FRAME_MS = 100;
    private static final Box TARGET = Box.around(0.5, 0.5);

    @CommandLine.Option(names = "--seed", defaultValue = "1", description = "The rig to try.")
    int seed;

    private final Random chance = new Random(1);
    private final BufferedImage page = Pictures.strewn(Pictures.Kind.LIGHT, chance);

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (var station = new Station(Station.rigOf(seed, Platform.IOS))) {
            station.calibrate();
            boolean videosPass = tapsDuringVideo(station, 0.3, 0.7);
            videosPass &= tapsDuringVideo(station, 0.15, 0.45);
            long blindMs = blindTimeMs(station);
            int lagMs = station.simulator().flaws().camera().lagMs();
            Benchmarks.say(
                    "The oldest popup that was tapped had been up for %d ms. The camera lags by %d ms.",
                    blindMs, lagMs);
            return videosPass && blindMs <= lagMs + TARGET_BEYOND_LAG_MS ? 0 : 1;
        }
    }

    private long blindTimeMs(Station station) throws IOException, InterruptedException {
        World world = station.world();
        Path plain = Pictures.save(page, station.installation().home());
        Path popup = withClutter(station, 0.38, 0.62);
        long blindMs = 0;
        for (long delayMs = 0; ; delayMs += DELAY_STEP_MS) {
            world.show(plain);
            int before = world.truth().touches().size();
            try (Agent agent = station.installation().connect()) {
                agent.call("peek").orFail();
                var tap = CompletableFuture.supplyAsync(() -> agent.call("tap", TARGET));
                Thread.sleep(delayMs);
                world.show(popup);
                tap.join();
            }
            World.Truth truth = world.truth();
            if (truth.touches().size() == before) {
                Benchmarks.say("A popup %d ms into the call was not tapped.", delayMs);
                continue;
            }
            long ageMs = truth.lastTouch().atMs() - truth.changedAtMs();
            if (ageMs <= 0) {
                return blindMs;
            }
            Benchmarks.say("A popup %d ms into the call was tapped %d ms later.", delayMs, ageMs);
            blindMs = Math.max(blindMs, ageMs);
        }
    }

    private boolean tapsDuringVideo(Station station, double top, double bottom)
            throws IOException, InterruptedException {
        List<Path> frames = new ArrayList<>();
        for (int frame = 0; frame < 7; frame++) {
            frames.add(withClutter(station, top, bottom));
        }
        try (Agent agent = station.installation().connect()) {
            var tap = CompletableFuture.supplyAsync(() -> {
                agent.call("peek");
                return agent.call("tap", TARGET);
            });
            for (int frame = 0; !tap.isDone(); frame++) {
                station.world().show(frames.get(frame % frames.size()));
                Thread.sleep(VIDEO_FRAME_MS);
            }
            Result result = tap.join();
            Benchmarks.say(
                    "With a video from %.2f to %.2f: %s",
                    top, bottom, result.text().lines().findFirst().orElse(""));
            return !result.failed();
        }
    }

    private Path withClutter(Station station, double top, double bottom) throws IOException {
        return Pictures.save(
                Pictures.withBand(page, Pictures.strewn(Pictures.Kind.CLUTTERED, chance), top, bottom),
                station.installation().home());
    }
}
