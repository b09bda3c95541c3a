package io.physiclaw.agent.session;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.claim;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionVerdict;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CompletionCheckTest extends AgentTestBase {
    @Test
    void aDoneWithoutATouchIsQuestionedOnceAndTheOwnerIsTold() {
        harness.start().play(OPEN_PAD, claim("The alarm is on."));

        assertThat(harness.endingOf("Set the alarm").recap())
                .isEqualTo("The alarm is on. (Nothing was changed on the phone.)");
        assertThat(harness.model.seen()).hasSize(3);
        assertThat(harness.lastRequest().news()).contains("Not ended");
    }

    @Test
    void aModelThatThenDoesTheWorkEndsPlainly() {
        harness.start().play(claim("Pressed."), OPEN_PAD, press("A"), claim("Pressed."));

        assertThat(harness.endingOf("Press A").recap()).isEqualTo("Pressed.");
        assertThat(harness.phone.pressed()).containsExactly("A");
    }

    @Test
    void aFactThatWasSavedIsWorkToo() {
        harness.start().play(act("save_memory", Map.of("text", "Ana likes tea")), claim("Noted."));

        assertThat(harness.endingOf("Remember that I like tea").recap()).isEqualTo("Noted.");
    }

    @Test
    void touchesThatChangedNothingAreNoWork() {
        harness.start().play(OPEN_PAD, press("Dead"), claim("Pressed."));

        assertThat(harness.endingOf("Press it").recap()).contains("No touch made a visible change");
    }

    @Test
    void aMacroWhoseTapChangedNothingIsLeftToTheModel() {
        harness.start().play(end("FAIL", "The key is dead."));

        harness.addJob("dead", "Press it", macroPressing("Dead"));
        harness.untilSessions(1);

        assertThat(harness.sessions().get(0).ending())
                .map(SessionEnding::verdict)
                .contains(SessionVerdict.FAIL);
        assertThat(harness.lastRequest().text()).contains("No touch made a visible change");
    }

    @Test
    void anApprovalThatWasNotUsedIsNoPayment() {
        harness.start().play(OPEN_PAD, press("A"), press("Pay"), end("DONE", "Paid."));
        harness.run("Pay it");
        harness.until(harness.orchestrator::isWatched);

        harness.orchestrator.decide(harness.sessions().get(0).taskKey(), "A1", true);
        harness.untilSessions(2);

        assertThat(harness.sessions().get(1).ending().orElseThrow().recap()).contains("has not been pressed");
    }
}
