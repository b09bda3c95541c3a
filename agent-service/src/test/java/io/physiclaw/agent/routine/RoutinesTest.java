package io.physiclaw.agent.routine;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.claim;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.bench.BenchTest;
import io.physiclaw.mocks.Move;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoutinesTest extends BenchTest {
    @BeforeEach
    void runTheJobOnce() {
        bench.start().play(OPEN_PAD, act("tap", Map.of("element", 1)), press("Next"), press("B"), claim("Pressed."));
        bench.addJob("keys", "Press the keys", Optional.empty());
        bench.untilSessions(1);
    }

    @Test
    void theModelOnlyJudgesTheLastViewWhereNothingChanged() {
        for (int run = 2; run <= 3; run++) {
            bench.phone.resetPad();

            assertThat(modelCallsInAnotherRun(claim("Pressed again."))).isOne();
            assertThat(bench.phone.pressed()).containsExactly("A", "Next", "B");
            assertThat(bench.lastRequest().text()).contains("Note: \"Press Next\"");
            assertThat(bench.sessions().get(run - 1).ending().orElseThrow().recap())
                    .isEqualTo("Pressed again.");
        }
    }

    @Test
    void theModelTakesOverWhereTheScreenDiffers() {
        modelCallsInAnotherRun(end("IDLE", "They are pressed already."));

        assertThat(bench.phone.pressed()).containsExactly("A", "Next", "B");
        assertThat(bench.lastRequest().row("Page 1")).isPresent();
    }

    @Test
    void aRunThatFailsForgetsTheRoutine() {
        bench.phone.resetPad();
        modelCallsInAnotherRun(end("FAIL", "That was wrong."));
        bench.phone.resetPad();

        modelCallsInAnotherRun(end("IDLE", "Nothing."));

        assertThat(bench.phone.pressed()).isEmpty();
    }

    private int modelCallsInAnotherRun(Move reply) {
        int before = bench.model.seen().size();
        int sessions = bench.sessions().size();
        bench.play(reply);
        bench.dependencies().knowledge().jobs().runNow("keys");
        bench.untilSessions(sessions + 1);
        return bench.model.seen().size() - before;
    }
}
