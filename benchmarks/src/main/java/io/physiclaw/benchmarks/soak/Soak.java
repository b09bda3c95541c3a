package io.physiclaw.benchmarks.soak;

import com.google.common.base.Stopwatch;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "soak",
        description = "Has eight MCP clients, the agent and the console contend for one rig."
                + " Memory, threads, open files and disk must level off. Linux only.")
public final class Soak implements Callable<Integer> {
    private static final int CLIENTS = 8;
    private static final Duration BETWEEN_SAMPLES = Duration.ofSeconds(5);
    private static final int SAMPLES_A_LINE = 12;

    @CommandLine.Option(
            names = "--minutes",
            defaultValue = "60",
            description = "Under 30, the rig is still warming up.")
    int minutes;

    @CommandLine.Option(names = "--seed", defaultValue = "1", description = "Draws the rig and the work.")
    int seed;

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        var installation = new Installation();
        installation.set("budget.day_tokens", Integer.toString(Integer.MAX_VALUE));
        try (Station station = Station.calibrated(Station.rigOf(seed), installation);
                var owner = new Owner(installation)) {
            var gauges = new Gauges(station);
            var work = new Work(Duration.ofMinutes(minutes));
            var chance = new Random(seed);
            List<SoakActor> parties = new ArrayList<>(List.of(owner, new ConsoleVisitor(installation)));
            IntStream.rangeClosed(1, CLIENTS).forEach(number -> parties.add(new SoakClient(installation, number)));
            List<Thread> threads = parties.stream()
                    .map(party -> party.start(work, new Random(chance.nextLong())))
                    .toList();

            try {
                sample(gauges, work, new Ageing(installation.home()));
            } finally {
                work.end();
                for (Thread thread : threads) {
                    thread.join();
                }
            }

            List<String> faults = new ArrayList<>(gauges.faults());
            faults.addAll(work.faults(
                    parties.stream().map(SoakActor::name).toList(),
                    station.world().truth().touches().size()));
            System.out.println(gauges.summary());
            System.out.println(work.summary());
            System.out.println(station.server().output());
            System.out.println(faults.isEmpty() ? "Passed." : "FAILED:\n" + String.join("\n", faults));
            return faults.isEmpty() ? 0 : 1;
        }
    }

    private static void sample(Gauges gauges, Work work, Ageing ageing)
            throws IOException, InterruptedException, SQLException {
        var running = Stopwatch.createStarted();
        for (int count = 1; !work.isOver(); count++) {
            Thread.sleep(BETWEEN_SAMPLES.toMillis());
            gauges.sample();
            if (count % SAMPLES_A_LINE == 0) {
                ageing.backdate();
                System.out.printf("%2d min: %s%n", running.elapsed().toMinutes(), gauges.latest());
            }
        }
    }
}
