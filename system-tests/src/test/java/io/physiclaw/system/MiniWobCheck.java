package io.physiclaw.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.MockProvider;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Vendor;
import io.physiclaw.testkit.Command;
import io.physiclaw.testkit.Installation;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** {@code physiclaw eval --miniwob}, whose tasks others wrote, and their judges too. */
@Tag("slow")
class MiniWobCheck {
    @Test
    @Timeout(value = 40, unit = TimeUnit.MINUTES)
    void scriptsThatKnowOnlyTheListingsFinishTheTasks() throws Exception {
        try (var installation = new Installation();
                Command eval = installation.run("eval", "--miniwob", "--scripted", "--machine", "boom")) {
            int done = 0;
            // Each wait is bounded, and the whole takes longer than one.
            for (String line = ""; !line.startsWith("In all"); line = eval.awaitLine("")) {
                done += line.matches("\\S+ +done .*") ? 1 : 0;
            }

            System.out.println(eval.output());
            assertThat(done).isGreaterThanOrEqualTo(25);
        }
    }

    @Test
    @Timeout(value = 15, unit = TimeUnit.MINUTES)
    void aModelIsMarkedByTheJudgesAndNotByItsClaims() throws Exception {
        Call claim = Call.endSession("DONE", "All done.");
        Call one = Call.of("tap", Map.of("text", "ONE"));
        var calls = new ConcurrentLinkedQueue<>(
                List.of(one, claim, Call.of("tap", Map.of("text", "TWO")), claim, one, claim));
        try (var model = new MockProvider(
                        Vendor.ANTHROPIC, seen -> Move.noting("Next", calls.isEmpty() ? claim : calls.remove()));
                var installation = new Installation()) {
            installation.chooseModel(model);

            Command eval = installation.run(
                    "eval",
                    "--miniwob",
                    "--machine",
                    "boom",
                    "--tasks",
                    "click-test-2,click-test-transfer,click-button-sequence");
            eval.awaitLine("Seconds");

            assertThat(eval.outputOnExit(1))
                    .containsPattern("click-test-2 +done")
                    .containsPattern("click-test-transfer +FAILED .* its judge gave -1")
                    .containsPattern("click-button-sequence +FAILED .* the task was not finished");
        }
    }
}
