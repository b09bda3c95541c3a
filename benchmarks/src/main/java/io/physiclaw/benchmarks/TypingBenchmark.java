package io.physiclaw.benchmarks;

import com.google.common.collect.Lists;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.SimulatorOptions;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.ChromiumPhone;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import picocli.CommandLine;

@CommandLine.Command(
        name = "typing",
        description = "Types 100 characters on each keyboard, and judges the field, the report and the time.")
final class TypingBenchmark implements Callable<Integer> {
    private static final double TARGET_ACCURACY = 0.995;
    private static final double TARGET_TIME_RATIO = 1.25;
    private static final Pattern TYPED_SO_FAR = Pattern.compile("Stopped after ([1-9]\\d*) of ");

    /** Each has its own call. Short enough for the slower board, and with only signs that every keyboard here has. */
    private static final List<String> PIECES = List.of(
            "Quiz, 7 jams ",
            "for $48 + tax? ",
            "Meet Vic (gate ",
            "B9) by 3-5. Ok",
            "wendy_k@pub.org ",
            "or #26 & 1/10 ",
            "near Fox Hill");

    /** The phones' own keyboards correct these, so a mismatch must be reported. They count for nothing else. */
    private static final List<String> CORRECTED = List.of("We saw teh sea", "So i left");

    @CommandLine.Option(
            names = "--keyboards",
            split = ",",
            defaultValue = "ios,gboard,simple-keyboard,kioskboard,number-row",
            description = "Of ${COMPLETION-CANDIDATES}.")
    List<TypingFixture.Keyboard> keyboards = List.of();

    private record Trial(
            String text,
            String truth,
            String report,
            boolean outOfTime,
            long callMs,
            long typingMs,
            long mechanicalMs) {
        Trial of(String part) {
            return new Trial(part, truth, report, outOfTime, callMs, typingMs, mechanicalMs);
        }

        int errors() {
            return LevenshteinDistance.getDefaultInstance().apply(text, truth);
        }

        boolean says(String finding) {
            return report.contains("| field: " + finding);
        }
    }

    private final List<Trial> trials = new ArrayList<>();
    private final List<Trial> corrected = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        for (TypingFixture.Keyboard keyboard : keyboards) {
            int first = trials.size();
            try (var browser = new ChromiumPhone()) {
                SimulatorOptions rig = Station.rigOf(keyboard.seed);
                try (var station = Station.calibrated(keyboard.web ? rig.withWebViews(browser::newTab) : rig);
                        Agent agent = station.installation().connect()) {
                    typeOn(new TypingFixture(station, browser, keyboard), agent);
                }
            }
            summarise(keyboard.toString(), trials.subList(first, trials.size()));
        }
        summarise("In all", trials);
        List<Trial> mismatches = Stream.concat(trials.stream(), corrected.stream())
                .filter(trial -> trial.errors() > 0)
                .toList();
        long unreported = count(mismatches, trial -> trial.says("matches"));
        Benchmarks.say(
                "Of %d mismatches, planted ones included, %d were reported as such, and %d went unreported.",
                mismatches.size(), count(mismatches, trial -> trial.says("differs")), unreported);
        return accuracy(trials) >= TARGET_ACCURACY
                        && unreported == 0
                        && ratio(trials, Trial::typingMs) <= TARGET_TIME_RATIO
                ? 0
                : 1;
    }

    /** Every second piece follows another in the field. */
    private void typeOn(TypingFixture desk, Agent agent) throws IOException, InterruptedException {
        desk.open(agent);
        for (List<String> pair : Lists.partition(PIECES, 2)) {
            for (String piece : pair) {
                typeToTheEnd(piece, desk, agent);
            }
            desk.clear();
        }
        for (String piece : desk.keyboard().web ? List.<String>of() : CORRECTED) {
            corrected.add(type(piece, desk, agent));
            desk.clear();
        }
    }

    /** A busy machine can make a call run out of time. The rest then goes in another, as its result says. */
    private void typeToTheEnd(String piece, TypingFixture desk, Agent agent) throws IOException, InterruptedException {
        Trial trial = type(piece, desk, agent);
        Matcher stop = TYPED_SO_FAR.matcher(trial.report);
        if (trial.outOfTime && stop.find()) {
            int typed = Integer.parseInt(stop.group(1));
            trials.add(trial.of(piece.substring(0, typed)));
            typeToTheEnd(piece.substring(typed), desk, agent);
        } else {
            trials.add(trial);
        }
    }

    private static Trial type(String text, TypingFixture desk, Agent agent) throws IOException, InterruptedException {
        World world = desk.station().world();
        String earlier = desk.text();
        int touched = world.truth().touches().size();
        long start = System.nanoTime();
        Result result = agent.call("type_text", Map.of("text", text));
        long callMs = Duration.ofNanos(System.nanoTime() - start).toMillis();
        List<World.Touch> taps = world.truth().touches().stream().skip(touched).toList();
        String now = desk.text();
        var trial = new Trial(
                text,
                now.startsWith(earlier) ? now.substring(earlier.length()) : now,
                result.text().lines().findFirst().orElse(""),
                result.failure().equals(Optional.of(Problem.Kind.OUT_OF_TIME)),
                callMs,
                taps.isEmpty()
                        ? 0
                        : taps.get(taps.size() - 1).atMs() - taps.get(0).atMs(),
                new Mechanics(desk.station()).millisFor(taps));
        Benchmarks.say(
                "\"%s\" came out as \"%s\": %d keys in %d ms, of which %d mechanical, in a call of %d. %s",
                text, trial.truth, taps.size(), trial.typingMs, trial.mechanicalMs, callMs, trial.report);
        return trial;
    }

    private static void summarise(String name, List<Trial> some) {
        List<Trial> right = some.stream().filter(trial -> trial.errors() == 0).toList();
        Benchmarks.say(
                "%s: %d characters, %.1f%% right. Of %d right calls, %d read back as matching and %d raised a false alarm."
                        + " Typing took %.2f times its mechanics, and the whole calls %.2f times.",
                name,
                characters(some),
                100 * accuracy(some),
                right.size(),
                count(right, trial -> trial.says("matches")),
                count(right, trial -> trial.says("differs")),
                ratio(some, Trial::typingMs),
                ratio(some, Trial::callMs));
    }

    private static int characters(List<Trial> some) {
        return some.stream().mapToInt(trial -> trial.text.length()).sum();
    }

    private static double accuracy(List<Trial> some) {
        return 1 - (double) some.stream().mapToInt(Trial::errors).sum() / characters(some);
    }

    private static double ratio(List<Trial> some, ToLongFunction<Trial> millis) {
        return (double) some.stream().mapToLong(millis).sum()
                / some.stream().mapToLong(Trial::mechanicalMs).sum();
    }

    private static long count(List<Trial> some, Predicate<Trial> test) {
        return some.stream().filter(test).count();
    }
}
