package io.physiclaw.agent.loop;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static io.physiclaw.agent.harness.Moves.tap;
import static org.assertj.core.api.Assertions.assertThat;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.SessionVerdict;
import io.physiclaw.agent.journal.TurnRecord;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.mocks.Call;
import io.physiclaw.mocks.Fault;
import io.physiclaw.mocks.Move;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TurnPolicyTest extends AgentTestBase {
    private static final Call NOTE = Call.of("note", Map.of("summary", "Noted alone"));

    @Test
    void aSessionUnlocksActsAndGoesHomeHoweverTheNoteIsGiven() {
        harness.start()
                .play(
                        OPEN_PAD,
                        Move.calling(NOTE),
                        Move.calling(tap("A")),
                        Move.calling(Call.of("tap", Map.of("text", "B", "note", "As an argument"))),
                        Move.calling(tap("C"), Call.of("note", Map.of("summary", "After the action"))),
                        Move.calling(Call.endSession("DONE", "All three")));

        SessionRecord session = harness.run("Press them");

        assertThat(session.ending()).contains(SessionEnding.of(SessionVerdict.DONE, "All three"));
        assertThat(harness.phone.pressed()).containsExactly("A", "B", "C");
        assertThat(harness.phone.calls()).startsWith("unlock_phone").endsWith("home_screen");
        List<TurnRecord> turns = harness.dependencies().stores().journal().turns(session.id());
        assertThat(turns)
                .extracting(TurnRecord::note)
                .containsSubsequence("Noted alone", "As an argument", "After the action");
        assertThat(turns.stream().map(TurnRecord::usage).reduce(Usage.NONE, Usage::plus))
                .isEqualTo(session.usage())
                .isNotEqualTo(Usage.NONE);
        harness.untilNotice("Done | All three");
    }

    @Test
    void aReplyOfAnyOtherShapeRunsNothingAndFiveEndTheSession() {
        harness.start()
                .play(
                        OPEN_PAD,
                        Move.calling(NOTE, tap("A"), tap("B")),
                        Move.calling(NOTE),
                        Move.calling(new Call("tap", "{\"text\": \"A\"")),
                        Move.saying("I have pressed it."),
                        Move.calling(tap("A"), tap("A")));

        assertThat(harness.endingOf("Press").recap()).contains("5 replies in a row");
        assertThat(harness.phone.pressed()).isEmpty();

        harness.play(OPEN_PAD, Move.calling(tap("A")), end("FAIL", "No"));
        harness.run("Press");
        assertThat(harness.lastRequest().news()).contains("no note");
        assertThat(harness.phone.pressed()).isEmpty();
    }

    @Test
    void aSkillIsReadInTheTurnThatOpensAnAppButBesideNoTouch() {
        Call skill = Call.of("load_skill", Map.of("name", "set-alarm"));
        harness.start()
                .play(
                        Move.calling(NOTE, skill, Call.of("open_app", Map.of("name", "Pad"))),
                        Move.calling(NOTE, skill, tap("A")),
                        press("B"),
                        end("DONE", "Pressed"));

        harness.run("Press");

        assertThat(harness.model.seen().get(0).text()).contains("You are working an iPhone.");
        assertThat(harness.model.seen().get(1).text()).contains("From the skill set-alarm");
        assertThat(harness.phone.pressed()).containsExactly("B");
    }

    @Test
    void aModelWithoutVisionIsNeverSentAPicture() {
        harness.set("providers.local.vision", false).start().play(OPEN_PAD, end("DONE", "Seen"));

        long session = harness.run("Look").id();

        assertThat(harness.model.seen()).allMatch(seen -> seen.pictures() == 0);
        assertThat(harness.lastRequest().row("Pressed")).isPresent();
        assertThat(harness.dependencies().stores().pictures().find(session, 2)).isEmpty();
    }

    @Test
    void aSessionEndsAtItsLimitOfTurnsOrTime() {
        harness.set("engine.max_turns", 4).start().play(OPEN_PAD, press("Next"));
        assertThat(harness.endingOf("Go on").recap()).contains("engine.max_turns");
        assertThat(harness.phone.pressed()).hasSize(3);

        harness.policy = seen -> {
            harness.advance(Duration.ofHours(2));
            return OPEN_PAD;
        };
        assertThat(harness.endingOf("Go on").recap()).contains("engine.max_session_seconds");
    }

    @Test
    void theDeadlineEndsARequestThatIsUnderWay() {
        harness.start().policy = seen -> {
            if (seen.row("Dead").isPresent()) {
                return Move.failing(Fault.TIMEOUT);
            }
            harness.advance(Duration.ofHours(1).minusMillis(100));
            return OPEN_PAD;
        };

        assertThat(harness.endingOf("Go on").recap()).contains("engine.max_session_seconds");
        assertThat(harness.phone.calls()).endsWith("open_app", "home_screen");
    }
}
