package io.physiclaw.agent.loop;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.claim;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentHarness;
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
        try (var harness = new AgentHarness(home, Vendor.CLAUDE_CODE)) {
            harness.start().play(OPEN_PAD, press("A"), Move.saying("A is pressed."), claim("Pressed"));

            assertThat(harness.endingOf("Press A")).isEqualTo(SessionEnding.of(SessionVerdict.DONE, "Pressed"));
            assertThat(harness.lastRequest().text()).contains("Press A", "You then wrote \"A is pressed.\"");
            assertThat(harness.phone.pressed()).containsExactly("A");

            harness.play(Move.saying("Nothing to do."));
            assertThat(harness.endingOf("Press B").recap()).contains("without calling end_session");
        }
    }
}
