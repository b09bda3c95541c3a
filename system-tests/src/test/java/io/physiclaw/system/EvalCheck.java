package io.physiclaw.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.common.storage.AtomicFiles;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** {@code physiclaw eval} with a scripted model, which claims every task and does one. */
@Tag("slow")
class EvalCheck {
    private static final Pattern DESTINATION = Pattern.compile("cheapest car to (.+?) in Rides");

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void onlyWhatThePhoneShowsToBeDoneCounts() throws Exception {
        var steps = new ConcurrentLinkedQueue<>(List.of("Rides", "PLACE", "Economy", "Book now", "Rides", "Book now"));
        try (var model = new MockProvider(Vendor.ANTHROPIC, seen -> Move.noting("Next", next(seen, steps)));
                var installation = new Installation()) {
            installation.chooseModel(model);
            AtomicFiles.write(
                    installation.home().resolve("memory/memory.md"), "- The safe opens with 8841".getBytes(UTF_8));

            Command eval = installation.run("eval", "--phone", "android");
            // Each wait is bounded, and the whole takes longer than one.
            for (String task : List.of("Seconds", "read-message", "fill-cart", "hail-ride")) {
                eval.awaitLine(task);
            }
            String output = eval.outputOnExit(1);

            assertThat(output.lines().filter(line -> line.matches("\\S+ +done .*")))
                    .as(output)
                    .map(line -> line.substring(0, line.indexOf(' ')))
                    .containsExactly("hail-ride");
            assertThat(output).containsPattern("In all +1/43 ");
            assertThat(model.seen()).noneMatch(seen -> seen.text().contains("8841"));
        }
    }

    @Test
    void aProvidersRefusalEndsTheRunWithItsReasonAndNoScore() throws Exception {
        try (var model = new MockProvider(Vendor.ANTHROPIC, seen -> Move.failing(Fault.NO_CREDIT));
                var installation = new Installation()) {
            installation.chooseModel(model);

            assertThat(installation.run("eval").outputOnExit(1))
                    .contains("no fair chance", "credit")
                    .doesNotContain("FAILED", "In all");
        }
    }

    private static Call next(Seen seen, Queue<String> steps) {
        Matcher ride = DESTINATION.matcher(seen.text());
        if (!ride.find() || steps.isEmpty()) {
            return Call.endSession("DONE", "All done.");
        }
        String step = steps.remove().replace("PLACE", ride.group(1));
        return step.equals("Rides") ? Call.of("open_app", Map.of("name", step)) : Call.of("tap", Map.of("text", step));
    }
}
