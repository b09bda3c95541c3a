package io.physiclaw.agent.routine;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.claim;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.mocks.Move;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoutinesTest extends AgentTestBase {
    @BeforeEach
    void runTheJobOnce() {
        harness.start().play(OPEN_PAD, act("tap", Map.of("element", 1)), press("Next"), press("B"), claim("Pressed."));
        harness.addJob("keys", "Press the keys", Optional.empty());
        harness.untilSessions(1);
    }

    @Test
    void theModelOnlyJudgesTheLastViewWhereNothingChanged() {
        for (int run = 2; run <= 3; run++) {
            harness.phone.resetPad();

            assertThat(modelCallsInAnotherRun(claim("Pressed again."))).isOne();
            assertThat(harness.phone.pressed()).containsExactly("A", "Next", "B");
            assertThat(harness.lastRequest().text()).contains("Note: \"Press Next\"");
            assertThat(harness.sessions().get(run - 1).ending().orElseThrow().recap())
                    .isEqualTo("Pressed again.");
        }
    }

    @Test
    void theModelTakesOverWhereTheScreenDiffers() {
        modelCallsInAnotherRun(end("IDLE", "They are pressed already."));

        assertThat(harness.phone.pressed()).containsExactly("A", "Next", "B");
        assertThat(harness.lastRequest().row("Page 1")).isPresent();
    }

    @Test
    void aRunThatFailsForgetsTheRoutine() {
        harness.phone.resetPad();
        modelCallsInAnotherRun(end("FAIL", "That was wrong."));
        harness.phone.resetPad();

        modelCallsInAnotherRun(end("IDLE", "Nothing."));

        assertThat(harness.phone.pressed()).isEmpty();
    }

    private int modelCallsInAnotherRun(Move reply) {
        int before = harness.model.seen().size();
        int sessions = harness.sessions().size();
        harness.play(reply);
        harness.dependencies().knowledge().jobs().runNow("keys");
        harness.untilSessions(sessions + 1);
        return harness.model.seen().size() - before;
    }
}
