package io.physiclaw.agent.session;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.claim;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.bench.BenchTest;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionVerdict;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HonestResultsTest extends BenchTest {
    @Test
    void aDoneWithoutATouchIsQuestionedOnceAndTheOwnerIsTold() {
        bench.start().play(OPEN_PAD, claim("The alarm is on."));

        assertThat(bench.endingOf("Set the alarm").recap())
                .isEqualTo("The alarm is on. (Nothing was changed on the phone.)");
        assertThat(bench.model.seen()).hasSize(3);
        assertThat(bench.lastRequest().news()).contains("Not ended");
    }

    @Test
    void aModelThatThenDoesTheWorkEndsPlainly() {
        bench.start().play(claim("Pressed."), OPEN_PAD, press("A"), claim("Pressed."));

        assertThat(bench.endingOf("Press A").recap()).isEqualTo("Pressed.");
        assertThat(bench.phone.pressed()).containsExactly("A");
    }

    @Test
    void aFactThatWasSavedIsWorkToo() {
        bench.start().play(act("save_memory", Map.of("text", "Ana likes tea")), claim("Noted."));

        assertThat(bench.endingOf("Remember that I like tea").recap()).isEqualTo("Noted.");
    }

    @Test
    void touchesThatChangedNothingAreNoWork() {
        bench.start().play(OPEN_PAD, press("Dead"), claim("Pressed."));

        assertThat(bench.endingOf("Press it").recap()).contains("No touch made a visible change");
    }

    @Test
    void aMacroWhoseTapChangedNothingIsLeftToTheModel() {
        bench.start().play(end("FAIL", "The key is dead."));

        bench.addJob("dead", "Press it", macroPressing("Dead"));
        bench.untilSessions(1);

        assertThat(bench.sessions().get(0).ending()).map(SessionEnding::verdict).contains(SessionVerdict.FAIL);
        assertThat(bench.lastRequest().text()).contains("No touch made a visible change");
    }

    @Test
    void anApprovalThatWasNotUsedIsNoPayment() {
        bench.start().play(OPEN_PAD, press("A"), press("Pay"), end("DONE", "Paid."));
        bench.run("Pay it");
        bench.until(bench.orchestrator::isWatched);

        bench.orchestrator.decide(bench.sessions().get(0).taskKey(), "A1", true);
        bench.untilSessions(2);

        assertThat(bench.sessions().get(1).ending().orElseThrow().recap()).contains("has not been pressed");
    }
}
