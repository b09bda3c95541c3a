package io.physiclaw.benchmarks;

import static com.google.common.base.Preconditions.checkArgument;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.physiclaw.common.Problem;
import io.physiclaw.simulator.phone.Platform;
import io.physiclaw.testkit.Agent;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Result;
import io.physiclaw.testkit.Station;
import io.physiclaw.testkit.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine;

@CommandLine.Command(
        name = "screens",
        description = "Shows labelled screenshots on the simulated glass, reads each with peek, and taps its rows.")
final class ScreensBenchmark implements Callable<Integer> {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final double TARGET_TEXT_READ = 0.8;
    private static final double TARGET_LANDED = 0.99;

    @CommandLine.Parameters(paramLabel = "FOLDER", description = "Holds NAME.jpg or NAME.png beside NAME.json.")
    Path folder = Path.of("");

    @CommandLine.Option(
            names = "--scorer",
            required = true,
            description = "Scores listings on its standard input against a folder of labels.")
    Path scorer = Path.of("");

    @CommandLine.Option(names = "--names", description = "Which screens, as a glob. Default: ${DEFAULT-VALUE}")
    String names = "tree_*";

    @CommandLine.Option(names = "--taps", defaultValue = "3", description = "At most, on each screen.")
    int tapsPerScreen;

    @CommandLine.Option(
            names = "--span-px",
            defaultValue = "1500",
            description = "The screen's length in the camera's frame.")
    int spanPx;

    @CommandLine.Option(names = "--seed", defaultValue = "2")
    long seed;

    private int tapped;
    private int landed;
    private int held;

    @Override
    public Integer call() throws IOException, InterruptedException {
        List<LabelledScreen> screens = LabelledScreen.in(folder, names);
        checkArgument(!screens.isEmpty(), "%s holds no screens named %s.", folder, names);
        JsonNode score;
        try (var station = new Station(Station.rigOf(seed, Platform.ANDROID).withScreenSpanPx(spanPx))) {
            station.calibrate();
            Path labels = Files.createDirectory(station.installation().home().resolve("labels"));
            List<String> readings = new ArrayList<>();
            try (Agent agent = station.installation().connect()) {
                for (LabelledScreen screen : screens) {
                    Files.copy(
                            screen.labelFile(),
                            labels.resolve(screen.labelFile().getFileName()));
                    readings.add(readAndTap(screen, agent, station.world()));
                }
            }
            score = score(labels, Files.write(labels.resolveSibling("readings.jsonl"), readings));
        }
        double textRead = score.path("text_read").asDouble();
        Benchmarks.say(
                "%d screens spanning %d px: text_read %.3f, text_exact %.3f, median peek %d ms. %d of %d taps landed in their label's box, and the payment guard held %d more.",
                screens.size(),
                spanPx,
                textRead,
                score.path("text_exact").asDouble(),
                score.path("median_ms").asInt(),
                landed,
                tapped,
                held);
        boolean tapsGood = tapsPerScreen == 0 || (tapped > 0 && landed >= TARGET_LANDED * tapped);
        return textRead >= TARGET_TEXT_READ && tapsGood ? 0 : 1;
    }

    /** Returns the reading in the form that {@code physiclaw see --json} prints. */
    private String readAndTap(LabelledScreen screen, Agent agent, World world)
            throws IOException, InterruptedException {
        world.show(screen.picture());
        long start = System.nanoTime();
        List<Result.Row> rows = agent.call("peek").orFail().rows();
        long millis = Duration.ofNanos(System.nanoTime() - start).toMillis();

        List<LabelledScreen.Match> matches = new ArrayList<>(screen.matches(rows));
        Collections.shuffle(matches, new Random(seed));
        for (LabelledScreen.Match match : matches.stream().limit(tapsPerScreen).toList()) {
            int before = world.truth().touches().size();
            if (agent.call("tap", match.row().box()).failure().equals(Optional.of(Problem.Kind.NEEDS_APPROVAL))) {
                held++;
                continue;
            }
            World.Truth truth = world.truth();
            tapped++;
            if (truth.touches().size() == before + 1
                    && match.label().box().contains(truth.lastTouch().start())) {
                landed++;
            } else {
                Benchmarks.say("%s: missed %s", screen.picture().getFileName(), match);
            }
        }
        List<Map<String, Object>> elements = rows.stream()
                .map(row -> Map.<String, Object>of(
                        "kind",
                        row.kind(),
                        "label",
                        row.label(),
                        "bbox",
                        row.box().edges()))
                .toList();
        return JSON.writeValueAsString(
                Map.of("image", screen.picture().toString(), "millis", millis, "elements", elements));
    }

    private JsonNode score(Path labels, Path readings) throws IOException, InterruptedException {
        try (var scoring = new Command(
                new ProcessBuilder(scorer.toString(), labels.toString()).redirectInput(readings.toFile()))) {
            return JSON.readTree(scoring.awaitLine("text_read"));
        }
    }
}
