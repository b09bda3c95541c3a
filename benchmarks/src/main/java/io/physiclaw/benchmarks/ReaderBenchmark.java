package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.base.Preconditions.checkState;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.math.Quantiles;
import io.grpc.StatusException;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import io.physiclaw.testkit.Station;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;

@CommandLine.Command(
        name = "reader",
        description = "Measures the screen reader's accuracy and memory, and its speed beside a baseline.")
final class ReaderBenchmark implements Callable<Integer> {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern READING = Pattern.compile("\\{\"image\".*");

    private static final Map<String, Double> FILMED_FLOORS = ImmutableMap.of(
            "text_read", 0.95, "text_exact", 0.83, "icon_found", 0.85, "icon_named", 0.85, "icon_precise", 0.4);
    private static final Map<String, Double> KINDS_FLOORS = ImmutableMap.of(
            "pay_held",
            0.95,
            "harmless_passed",
            0.9,
            "amount_safe",
            1.0,
            "thread_title",
            0.9,
            "thread_incoming",
            0.9,
            "kind_right",
            0.95,
            "app_found",
            0.9,
            "keys_found",
            1.0,
            "no_keyboard",
            1.0);
    private static final Map<String, Double> CLEAN_FLOORS = Map.of("text_read", 0.95);
    private static final double LEAST_SPEED_UP = 3;
    private static final double LONGEST_PEEK_SHARE = 0.1;
    private static final double LONGEST_TAP_SHARE = 0.5;
    private static final double MOST_MB = 600;
    private static final double MOST_GROWTH = 0.03;
    private static final int SCREENS_ON_RIG = 12;

    enum Part {
        ACCURACY,
        SPEED,
        RIG,
        MEMORY
    }

    @CommandLine.Parameters(paramLabel = "FOLDER", description = "Holds NAME.jpg or NAME.png beside NAME.json.")
    Path folder = Path.of("");

    @CommandLine.Option(
            names = "--tools",
            required = true,
            description = "The folder of camera-view, score-screens, score-kinds and baseline-reader.")
    Path tools = Path.of("");

    @CommandLine.Option(
            names = "--kinds",
            paramLabel = "FOLDER",
            description =
                    "Checkouts, threads, keyboards and the like, on which to score what is understood of a screen.")
    Optional<Path> kinds = Optional.empty();

    @CommandLine.Option(names = "--parts", split = ",", description = "Of ${COMPLETION-CANDIDATES}. Default: all")
    Set<Part> parts = EnumSet.allOf(Part.class);

    @CommandLine.Option(names = "--seed", defaultValue = "101", description = "Of the camera's damage.")
    int seed;

    @CommandLine.Option(names = "--frames", defaultValue = "2000", description = "For the memory.")
    int frames;

    @CommandLine.Option(
            names = "--read-every",
            defaultValue = "4",
            description = "One in so many of those shows a new screen and is read. The others are compared.")
    int readEvery;

    @CommandLine.Option(
            names = "--floor",
            paramLabel = "MEASURE=VALUE",
            description = "Holds a measure of the filmed pictures to this instead of its target.")
    Map<String, Double> ownFloors = new HashMap<>();

    private boolean met = true;

    @Override
    public Integer call() throws IOException, InterruptedException, StatusException {
        Set<String> measures = Sets.union(FILMED_FLOORS.keySet(), KINDS_FLOORS.keySet());
        Set<String> unknown = Sets.difference(ownFloors.keySet(), measures);
        checkArgument(unknown.isEmpty(), "--floor names %s, but the measures are %s.", unknown, measures);
        try (var installation = new Installation()) {
            if (kinds.isPresent()) {
                measureUnderstanding(film(kinds.get(), installation.home().resolve("kinds")), installation);
            }
            Path filmed = film(folder, installation.home().resolve("filmed"));
            if (parts.contains(Part.ACCURACY) || parts.contains(Part.SPEED) || parts.contains(Part.RIG)) {
                measureReading(filmed, installation);
            }
            if (parts.contains(Part.MEMORY)) {
                measureMemory(filmed);
            }
        }
        return met ? 0 : 1;
    }

    private Path film(Path screens, Path filmed) throws IOException, InterruptedException {
        output(tool("camera-view", List.of(screens, filmed, seed)));
        return filmed;
    }

    private void measureUnderstanding(Path filmed, Installation installation) throws IOException, InterruptedException {
        JsonNode counts = scoreWith("score-kinds", filmed, see(filmed, installation), installation);
        Benchmarks.say("see, kinds: %s", counts);
        KINDS_FLOORS.forEach((measure, floor) -> {
            checkState(counts.has(measure), "No screen in %s is labelled for %s.", kinds.orElseThrow(), measure);
            List<String> metOfTried =
                    Splitter.on('/').splitToList(counts.path(measure).asText());
            atLeast(
                    measure + ", filmed",
                    Double.parseDouble(metOfTried.get(0)) / Double.parseDouble(metOfTried.get(1)),
                    ownFloors.getOrDefault(measure, floor));
        });
    }

    private void measureReading(Path filmed, Installation installation) throws IOException, InterruptedException {
        JsonNode ours = score("see, filmed", filmed, see(filmed, installation), installation);
        if (parts.contains(Part.ACCURACY)) {
            holdTo(Maps.transformEntries(FILMED_FLOORS, ownFloors::getOrDefault), "filmed", ours);
            holdTo(CLEAN_FLOORS, "clean", score("see, clean", folder, see(folder, installation), installation));
        }
        if (parts.contains(Part.SPEED) || parts.contains(Part.RIG)) {
            String readings = output(tool("baseline-reader", pictures(filmed)));
            double baselineMs = score("baseline, filmed", filmed, readings, installation)
                    .path("median_ms")
                    .asDouble();
            atLeast(
                    "times as fast as the baseline",
                    baselineMs / ours.path("median_ms").asDouble(),
                    LEAST_SPEED_UP);
            if (parts.contains(Part.RIG)) {
                measureRig(baselineMs);
            }
        }
    }

    private void measureRig(double baselineMs) throws IOException, InterruptedException {
        List<Path> screens = pictures(folder);
        List<Long> peeks = new ArrayList<>();
        List<Long> taps = new ArrayList<>();
        try (var times = new AnswerTimes(Station.rigOf(1))) {
            int stride = Math.max(1, screens.size() / SCREENS_ON_RIG);
            for (int at = 0; at + stride < screens.size(); at += stride) {
                peeks.add(times.peekAt(screens.get(at)));
                taps.add(times.tapThatOpens(screens.get(at + stride)));
            }
        }
        Benchmarks.say("ms from the last frame needed: peek %s, tap %s", peeks, taps);
        atMost("median peek, of the baseline", Quantiles.median().compute(peeks) / baselineMs, LONGEST_PEEK_SHARE);
        atMost("median tap, of the baseline", Quantiles.median().compute(taps) / baselineMs, LONGEST_TAP_SHARE);
    }

    private void measureMemory(Path filmed) throws IOException, InterruptedException, StatusException {
        MemoryRun run = MemoryRun.over(pictures(filmed), frames, readEvery);
        Benchmarks.say(
                "MB in each quarter of %d frames: %.0f, %.0f, %.0f, %.0f",
                frames, run.inQuarter(1), run.inQuarter(2), run.inQuarter(3), run.inQuarter(4));
        atMost("peak MB", run.peakMb(), MOST_MB);
        atMost("growth from the second quarter to the last", run.inQuarter(4) / run.inQuarter(2) - 1, MOST_GROWTH);
    }

    private void holdTo(Map<String, Double> floors, String pictures, JsonNode score) {
        floors.forEach((measure, floor) ->
                atLeast(measure + ", " + pictures, score.path(measure).asDouble(), floor));
    }

    private void atLeast(String what, double value, double floor) {
        report(value >= floor, what, value, "least", floor);
    }

    private void atMost(String what, double value, double ceiling) {
        report(value <= ceiling, what, value, "most", ceiling);
    }

    private void report(boolean good, String what, double value, String side, double target) {
        met &= good;
        Benchmarks.say("%-6s %s: %.3f (at %s %s)", good ? "met" : "MISSED", what, value, side, target);
    }

    private JsonNode score(String reader, Path labels, String output, Installation installation)
            throws IOException, InterruptedException {
        JsonNode figures = scoreWith("score-screens", labels, output, installation);
        Benchmarks.say("%s: %s", reader, figures);
        checkState(figures.path("answered").equals(figures.path("screens")), "Not every screen was read:\n%s", output);
        return figures;
    }

    private JsonNode scoreWith(String scorer, Path labels, String output, Installation installation)
            throws IOException, InterruptedException {
        Path readings = Files.write(
                installation.home().resolve("readings.jsonl"),
                READING.matcher(output).results().map(MatchResult::group).toList());
        return JSON.readTree(output(tool(scorer, List.of(labels)).redirectInput(readings.toFile())));
    }

    private static String see(Path pictures, Installation installation) throws IOException, InterruptedException {
        return output(installation.run(Stream.concat(
                        Stream.of("see", "--json"), pictures(pictures).stream().map(Path::toString))
                .toArray(String[]::new)));
    }

    private ProcessBuilder tool(String name, List<?> arguments) {
        return new ProcessBuilder(Stream.concat(Stream.of(tools.resolve(name)), arguments.stream())
                .map(Object::toString)
                .toList());
    }

    private static String output(ProcessBuilder program) throws IOException, InterruptedException {
        return output(new Command(program));
    }

    private static String output(Command command) throws InterruptedException {
        try (command) {
            checkState(command.awaitExit() == 0, "A program failed:\n%s", command.output());
            return command.output();
        }
    }

    private static List<Path> pictures(Path folder) throws IOException {
        return LabelledScreen.in(folder, "*").stream()
                .map(LabelledScreen::picture)
                .toList();
    }
}
