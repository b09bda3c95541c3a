package io.physiclaw.agent.macro;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.claim;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.trigger.TerminalWaiter;
import io.physiclaw.common.storage.AtomicFiles;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MacroDraftTest extends AgentTestBase {
    @Test
    void aSessionBecomesAMacroThatNeedsNoModel() {
        String awkward = "{a}: \"b\" #c";
        harness.start()
                .play(
                        OPEN_PAD,
                        act("tap", Map.of("element", 1)),
                        act("type_text", Map.of("text", awkward)),
                        press("B"),
                        claim("Pressed."));
        AtomicFiles.write(
                home.resolve("macros/again/MACRO.yml"),
                draftOf(harness.run(awkward)).getBytes(UTF_8));
        harness.phone.resetPad();
        int modelCalls = harness.model.seen().size();

        SessionRecord again = harness.agent()
                .run(
                        "Again",
                        Optional.of(new MacroCall("again", Map.of())),
                        new TerminalWaiter((session, turn) -> {}, text -> {}));

        assertThat(again.ending().orElseThrow().verdict()).isEqualTo(SessionVerdict.DONE);
        assertThat(harness.phone.pressed()).containsExactly("A", "B");
        assertThat(harness.model.seen()).hasSize(modelCalls);
        assertThat(harness.dependencies().stores().journal().turns(again.id()))
                .filteredOn(turn -> turn.tool().equals("type_text"))
                .singleElement()
                .matches(turn -> turn.action().orElseThrow().typed().equals(awkward));
    }

    @Test
    void aSessionWithoutStepsMakesNone() {
        harness.start().play(end("DONE", "Hello"));
        SessionRecord session = harness.run("Greet me");

        assertThatThrownBy(() -> draftOf(session)).hasMessageContaining("made 0 steps");
    }

    private String draftOf(SessionRecord session) {
        return MacroDraft.of(
                "again",
                session.task(),
                harness.dependencies().stores().journal().turns(session.id()));
    }
}
