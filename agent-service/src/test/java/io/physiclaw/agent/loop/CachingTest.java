package io.physiclaw.agent.loop;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentHarness;
import io.physiclaw.mocks.Tokens;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CachingTest {
    /** Enough for the history to be folded once. */
    int turns() {
        return 24;
    }

    @ParameterizedTest
    @EnumSource(value = Vendor.class, mode = EnumSource.Mode.EXCLUDE, names = "CLAUDE_CODE")
    void aLongSessionLosesNoReasoningAndIsMostlyReadFromTheCache(Vendor vendor, @TempDir Path home) throws IOException {
        try (var harness = new AgentHarness(home, vendor)) {
            harness.set("engine.max_turns", turns()).start().play(OPEN_PAD, press("Next"));

            harness.run("Page on");

            long input = harness.model.bill().stream().mapToLong(Tokens::input).sum();
            long cached = harness.model.bill().stream()
                    .mapToLong(Tokens::readFromCache)
                    .sum();
            System.out.printf("%s: %d tokens, %d%% of them cached%n", vendor, input, 100 * cached / input);
            assertThat(harness.model.seen()).hasSize(turns());
            assertThat(harness.model.losses()).isEmpty();
            assertThat(cached).isGreaterThan(input * 85 / 100);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Vendor.class, mode = EnumSource.Mode.EXCLUDE, names = "CLAUDE_CODE")
    void theNextSessionFindsTheToolsAndInstructionsInTheCache(Vendor vendor, @TempDir Path home) throws IOException {
        try (var harness = new AgentHarness(home, vendor)) {
            harness.start().play(end("DONE", "Said hello"));
            harness.run("Greet me");

            harness.run("Greet me again");

            assertThat(harness.lastRequest().text()).contains("Said hello");
            assertThat(harness.model.bill().get(1).readFromCache())
                    .isGreaterThan(harness.lastRequest().system().length() / 4);
        }
    }
}
