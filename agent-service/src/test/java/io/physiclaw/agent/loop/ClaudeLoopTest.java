package io.physiclaw.agent.loop;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.claim;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.bench.Bench;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Vendor;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClaudeLoopTest {
    @Test
    void aClosingSentenceIsAnsweredOnceWithAReminder(@TempDir Path home) throws IOException {
        try (var bench = new Bench(home, Vendor.CLAUDE_CODE)) {
            bench.start().play(OPEN_PAD, press("A"), Move.saying("A is pressed."), claim("Pressed"));

            assertThat(bench.endingOf("Press A")).isEqualTo(SessionEnding.of(SessionVerdict.DONE, "Pressed"));
            assertThat(bench.lastRequest().text()).contains("Press A", "You then wrote \"A is pressed.\"");
            assertThat(bench.phone.pressed()).containsExactly("A");

            bench.play(Move.saying("Nothing to do."));
            assertThat(bench.endingOf("Press B").recap()).contains("without calling end_session");
        }
    }
}
