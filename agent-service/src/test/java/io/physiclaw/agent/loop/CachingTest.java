package io.physiclaw.agent.loop;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.bench.Bench;
import io.physiclaw.mocks.Tokens;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CachingTest {
    private static final int TURNS = 100;

    @ParameterizedTest
    @EnumSource(value = Vendor.class, mode = EnumSource.Mode.EXCLUDE, names = "CLAUDE_CODE")
    void aLongSessionLosesNoReasoningAndIsMostlyReadFromTheCache(Vendor vendor, @TempDir Path home) throws IOException {
        try (var bench = new Bench(home, vendor)) {
            bench.set("engine.max_turns", TURNS).start().play(OPEN_PAD, press("Next"));

            bench.run("Page on");

            long input = bench.model.bill().stream().mapToLong(Tokens::input).sum();
            long cached =
                    bench.model.bill().stream().mapToLong(Tokens::readFromCache).sum();
            System.out.printf("%s: %d tokens, %d%% of them cached%n", vendor, input, 100 * cached / input);
            assertThat(bench.model.seen()).hasSize(TURNS);
            assertThat(bench.model.losses()).isEmpty();
            assertThat(cached).isGreaterThan(input * 85 / 100);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Vendor.class, mode = EnumSource.Mode.EXCLUDE, names = "CLAUDE_CODE")
    void theNextSessionFindsTheToolsAndInstructionsInTheCache(Vendor vendor, @TempDir Path home) throws IOException {
        try (var bench = new Bench(home, vendor)) {
            bench.start().play(end("DONE", "Said hello"));
            bench.run("Greet me");

            bench.run("Greet me again");

            assertThat(bench.lastRequest().text()).contains("Said hello");
            assertThat(bench.model.bill().get(1).readFromCache())
                    .isGreaterThan(bench.lastRequest().system().length() / 4);
        }
    }
}
