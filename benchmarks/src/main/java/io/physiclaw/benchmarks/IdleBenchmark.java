package io.physiclaw.benchmarks;

import com.google.common.base.Stopwatch;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Alerts;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "idle",
        description = "Leaves the phone idle in changing light, and counts what would wake the agent. Messages must.")
final class IdleBenchmark implements Callable<Integer> {
    private static final Duration SPELL = Duration.ofSeconds(20);
    private static final Duration TIME_TO_NOTICE = Duration.ofSeconds(15);
    private static final List<String> LIGHTS = List.of("screen-dimmed", "room-dim", "room-dark");

    @CommandLine.Option(names = "--minutes", defaultValue = "60", description = "How long to stay idle.")
    int minutes;

    @CommandLine.Option(names = "--seed", defaultValue = "1", description = "The rig to try.")
    int seed;

    @Override
    public Integer call() throws IOException, InterruptedException {
        try (Station station = Station.calibrated(Station.rigOf(seed));
                Agent agent = station.installation().connect();
                var alerts = new Alerts(station.installation())) {
            station.world().inject("room-light-drifting");
            Duration third = Duration.ofMinutes(minutes).dividedBy(3);
            int falseAlerts = idle("the home screen", third, station.world(), alerts);
            agent.call("open_app", Map.of("name", "Clock")).orFail();
            falseAlerts += idle("an app", third, station.world(), alerts);
            agent.call("home_screen").orFail();
            station.simulator().hands().setAutoLock((int) SPELL.toSeconds());
            falseAlerts += idle("a phone that dims and locks", third, station.world(), alerts);

            station.simulator().hands().setAutoLock(0);
            station.simulator().hands().lock();
            boolean noticed = notices("on the dark phone", station, alerts);
            agent.call("unlock_phone").orFail();
            noticed &= notices("on the home screen", station, alerts);
            return falseAlerts == 0 && noticed ? 0 : 1;
        }
    }

    private int idle(String what, Duration time, World world, Alerts alerts) throws IOException, InterruptedException {
        var chance = new Random(seed);
        int before = alerts.heard().size();
        for (var waited = Stopwatch.createStarted(); waited.elapsed().compareTo(time) < 0; ) {
            String light = LIGHTS.get(chance.nextInt(LIGHTS.size()));
            world.inject(light);
            Thread.sleep(SPELL.toMillis());
            world.clear(light);
            Thread.sleep(SPELL.toMillis());
        }
        List<String> heard = alerts.heard().stream().skip(before).toList();
        Benchmarks.say("%d s of %s: %d alerts %s", time.toSeconds(), what, heard.size(), heard);
        return heard.size();
    }

    private static boolean notices(String where, Station station, Alerts alerts) throws InterruptedException {
        Thread.sleep(TIME_TO_NOTICE.toMillis());
        int before = alerts.heard().size();
        station.simulator().hands().message("Family", "Dinner is at seven");
        Thread.sleep(TIME_TO_NOTICE.toMillis());
        List<String> heard = alerts.heard().stream().skip(before).toList();
        Benchmarks.say("A message %s: %s", where, heard);
        return !heard.isEmpty();
    }
}
