package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkState;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.physiclaw.benchmarks.CallTimer.Timing;
import io.physiclaw.simulator.MachineKind;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import picocli.CommandLine;

@CommandLine.Command(
        name = "speed",
        description = "Times the tools and some chores over MCP, beside the rig's floor and another checkout.")
final class SpeedBenchmark implements Callable<Integer> {
    private static final double TARGET_RATIO = 2;
    private static final long ANIMATION_MS = 1000;
    private static final String ALL = "All chores";

    @CommandLine.Option(names = "--against", description = "Another checkout, which is built if it must be.")
    Optional<Path> against = Optional.empty();

    @CommandLine.Option(
            names = "--machines",
            split = ",",
            defaultValue = "BOOM,GANTRY",
            description = "Of ${COMPLETION-CANDIDATES}.")
    List<MachineKind> machines = List.of();

    @CommandLine.Option(
            names = "--seeds",
            split = ",",
            defaultValue = "1,2",
            description = "The rigs. The default has each board, and each phone.")
    List<Integer> seeds = List.of();

    @CommandLine.Option(names = "--chores", split = ",", description = "Of ${COMPLETION-CANDIDATES}. Default: all.")
    List<TimedChore> chores = List.of(TimedChore.values());

    @CommandLine.Option(names = "--no-bridge", description = "Leaves the clipboard unset, so that all text is typed.")
    boolean noBridge;

    @Override
    public Integer call() throws IOException, InterruptedException {
        boolean met = true;
        for (MachineKind machine : machines) {
            for (int seed : seeds) {
                SimulatorOptions rig = Station.rigOf(seed).withMachine(machine);
                Optional<ListMultimap<String, Timing>> theirs = against.isPresent()
                        ? Optional.of(time(rig, against.get().toAbsolutePath()))
                        : Optional.empty();
                ListMultimap<String, Timing> ours = time(rig, Installation.ROOT);
                ours.keySet().forEach(name -> report(name, ours.get(name), theirs.map(other -> other.get(name))));
                met &= theirs.stream()
                        .allMatch(other -> mean(other.get(ALL), Timing::seconds)
                                >= TARGET_RATIO * mean(ours.get(ALL), Timing::seconds));
            }
        }
        return met ? 0 : 1;
    }

    /** By tool, by chore, and in all. */
    private ListMultimap<String, Timing> time(SimulatorOptions rig, Path checkout)
            throws IOException, InterruptedException {
        ListMultimap<String, Timing> timings =
                MultimapBuilder.treeKeys().arrayListValues().build();
        try (Station station = Station.recalibrated(rig, new Installation(checkout));
                Agent agent = station.installation().connect()) {
            var flaws = station.simulator().flaws();
            Benchmarks.say(
                    "%s on the %s of seed %d: %s, %s, a lag of %d ms",
                    checkout,
                    flaws.scene().machine(),
                    rig.seed(),
                    rig.phone(),
                    flaws.dialect(),
                    flaws.camera().lagMs());
            if (!noBridge) {
                station.setUpBridge(rig.phone());
            }
            // An owner's rig has opened its apps before, and its code is warm.
            new CallTimer(station, agent).call("open_app", Map.of("name", "Rides"));
            var timer = new CallTimer(station, agent);
            for (TimedChore chore : chores) {
                station.simulator().hands().goHome();
                Thread.sleep(ANIMATION_MS);
                agent.call("peek").orFail();
                int first = timer.timings().size();
                chore.run(timer, station);
                timer.call("home_screen", Map.of());
                String name = "Chore " + chore.name().toLowerCase(Locale.ROOT);
                timings.put(
                        name,
                        sum(name, timer.timings().subList(first, timer.timings().size())));
            }
            timer.timings().forEach(timing -> timings.put(timing.name(), timing));
            timings.put(ALL, sum(ALL, timer.timings()));
            checkState(station.world().truth().crashes() == 0, "The carriage hit the frame.");
        }
        return timings;
    }

    private static void report(String name, List<Timing> ours, Optional<List<Timing>> theirs) {
        double seconds = mean(ours, Timing::seconds);
        Map<String, Double> stages = sum(name, ours).stages();
        double staged =
                stages.values().stream().mapToDouble(Double::doubleValue).sum() / ours.size();
        Benchmarks.say(
                "  %-26s %6.2f s, floor %6.2f%s | %s, other %.2f",
                name,
                seconds,
                mean(ours, Timing::floor),
                theirs.map(other -> mean(other, Timing::seconds))
                        .map(other -> String.format(
                                Locale.ROOT, ", against %6.2f: %.2f times as fast", other, other / seconds))
                        .orElse(""),
                stages.entrySet().stream()
                        .map(stage ->
                                String.format(Locale.ROOT, "%s %.2f", stage.getKey(), stage.getValue() / ours.size()))
                        .collect(Collectors.joining(", ")),
                seconds - staged);
    }

    private static Timing sum(String name, List<Timing> calls) {
        Map<String, Double> stages = new TreeMap<>();
        calls.forEach(call -> call.stages().forEach((stage, seconds) -> stages.merge(stage, seconds, Double::sum)));
        return new Timing(
                name,
                calls.stream().mapToDouble(Timing::seconds).sum(),
                calls.stream().mapToDouble(Timing::floor).sum(),
                stages);
    }

    private static double mean(List<Timing> calls, ToDoubleFunction<Timing> measure) {
        return calls.stream().mapToDouble(measure).average().orElseThrow();
    }
}
