package io.physiclaw.agent.macro;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.claim;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.bench.BenchTest;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.trigger.TerminalWaiter;
import io.physiclaw.common.storage.AtomicFiles;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MacroDraftTest extends BenchTest {
    @Test
    void aSessionBecomesAMacroThatNeedsNoModel() {
        String awkward = "{a}: \"b\" #c";
        bench.start()
                .play(
                        OPEN_PAD,
                        act("tap", Map.of("element", 1)),
                        act("type_text", Map.of("text", awkward)),
                        press("B"),
                        claim("Pressed."));
        AtomicFiles.write(
                home.resolve("macros/again/MACRO.yml"),
                draftOf(bench.run(awkward)).getBytes(UTF_8));
        bench.phone.resetPad();
        int modelCalls = bench.model.seen().size();

        SessionRecord again = bench.agent()
                .run(
                        "Again",
                        Optional.of(new MacroCall("again", Map.of())),
                        new TerminalWaiter((session, turn) -> {}, text -> {}));

        assertThat(again.ending().orElseThrow().verdict()).isEqualTo(SessionVerdict.DONE);
        assertThat(bench.phone.pressed()).containsExactly("A", "B");
        assertThat(bench.model.seen()).hasSize(modelCalls);
        assertThat(bench.dependencies().stores().journal().turns(again.id()))
                .filteredOn(turn -> turn.tool().equals("type_text"))
                .singleElement()
                .matches(turn -> turn.aim().orElseThrow().typed().equals(awkward));
    }

    @Test
    void aSessionWithoutStepsMakesNone() {
        bench.start().play(end("DONE", "Hello"));
        SessionRecord session = bench.run("Greet me");

        assertThatThrownBy(() -> draftOf(session)).hasMessageContaining("made 0 steps");
    }

    private String draftOf(SessionRecord session) {
        return MacroDraft.of(
                "again", session.task(), bench.dependencies().stores().journal().turns(session.id()));
    }
}
