package io.physiclaw.benchmarks;

import com.google.common.base.Stopwatch;
import io.physiclaw.common.Problem;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.testkit.AlarmSteps;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "thread",
        description = "Times the owner's message on its way to the model, and a short answer on its way back.")
final class ThreadBenchmark implements Callable<Integer> {
    private static final double TARGET_RATIO = 3;
    private static final String OWNER = "Book Club";
    private static final String ANSWER = "It is on";
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final Duration IDLE_AFTER = Duration.ofSeconds(20);
    private static final long POLL_MS = 100;

    private record Times(double toModel, double toThread) {}

    @CommandLine.Option(names = "--against", description = "Another checkout, which is built if it must be.")
    Optional<Path> against = Optional.empty();

    @CommandLine.Mixin
    Seeds seeds = new Seeds(1);

    @Override
    public Integer call() throws Exception {
        boolean met = true;
        for (int seed : seeds.all()) {
            Times ours = time(seed, Installation.ROOT);
            if (against.isPresent()) {
                Times theirs = time(seed, against.get().toAbsolutePath());
                met &= theirs.toModel >= TARGET_RATIO * ours.toModel && theirs.toThread >= TARGET_RATIO * ours.toThread;
            }
        }
        return met ? 0 : 1;
    }

    private static Times time(int seed, Path checkout) throws Exception {
        try (var model = new MockProvider(Vendor.ANTHROPIC, ThreadBenchmark::switchAlarm)) {
            Installation installation = new Installation(checkout).withModel(model);
            installation.set("owner.chat_app", "Messages");
            installation.set("owner.chat_name", OWNER);
            try (Station station = Station.recalibrated(Station.rigOf(seed), installation)) {
                awaitIdle(station);
                station.simulator().hands().message(OWNER, "Switch on the 07:15 alarm");
                double toModel = secondsUntil(station, () -> !model.seen().isEmpty());
                secondsUntil(station, () -> model.seen().stream().anyMatch(AlarmSteps::hasTapped));
                int earlier = messageCount(station);
                double toThread = secondsUntil(station, () -> messageCount(station) > earlier);
                Benchmarks.say(
                        "%s on seed %d: %.1f s to the model, and %.1f s back to the thread",
                        checkout, seed, toModel, toThread);
                return new Times(toModel, toThread);
            }
        }
    }

    private static Move switchAlarm(Seen seen) {
        return Move.noting(
                "Alarms are in Clock",
                AlarmSteps.hasTapped(seen) ? Call.endSession("DONE", ANSWER) : AlarmSteps.next(seen, "07:15"));
    }

    /** The agent looks for the thread when it starts. */
    private static void awaitIdle(Station station) throws Exception {
        secondsUntil(
                station,
                () -> !station.world().truth().touches().isEmpty()
                        && System.currentTimeMillis()
                                        - station.world().truth().lastTouch().atMs()
                                > IDLE_AFTER.toMillis());
    }

    private static int messageCount(Station station) throws Exception {
        return station.world()
                .truth()
                .apps()
                .at("/messages/threads")
                .findValues("text")
                .size();
    }

    private static double secondsUntil(Station station, Callable<Boolean> condition) throws Exception {
        var taken = Stopwatch.createStarted();
        while (!condition.call()) {
            if (taken.elapsed().compareTo(PATIENCE) > 0) {
                throw new Problem(
                        "The agent did not get there in %d minutes. The phone shows %s, and the server said:%n%s"
                                .formatted(
                                        PATIENCE.toMinutes(),
                                        station.world().truth().screen(),
                                        station.server().output()));
            }
            Thread.sleep(POLL_MS);
        }
        return taken.elapsed().toMillis() / 1000.0;
    }
}
