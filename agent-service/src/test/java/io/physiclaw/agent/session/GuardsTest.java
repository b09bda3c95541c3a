package io.physiclaw.agent.session;

import static io.physiclaw.agent.harness.Moves.OPEN_PAD;
import static io.physiclaw.agent.harness.Moves.act;
import static io.physiclaw.agent.harness.Moves.end;
import static io.physiclaw.agent.harness.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.harness.AgentTestBase;
import io.physiclaw.agent.journal.SessionEnding;
import io.physiclaw.agent.journal.SessionRecord;
import io.physiclaw.agent.journal.TurnPictures;
import io.physiclaw.agent.trigger.TerminalWaiter;
import io.physiclaw.mocks.Move;
import io.physiclaw.mocks.Seen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class GuardsTest extends AgentTestBase {
    @Test
    void aFruitlessTouchIsWarnedOfThenRefusedHoweverItIsWorded() {
        harness.start().policy = seen -> seen.row("Dead")
                .map(row -> switch (seen.calls().size() / 2 % 3) {
                    case 0 -> press("Dead");
                    case 1 -> act("tap", Map.of("element", row.id()));
                    default -> Move.noting("By its box", row.tap());
                })
                .orElse(OPEN_PAD);

        assertThat(harness.endingOf("Press it").recap()).contains("kept repeating");
        assertThat(harness.phone.pressed()).hasSize(4);
        assertThat(harness.model.seen().get(3).news()).doesNotContain("Warning");
        assertThat(harness.model.seen().get(4).news()).contains("3 times");
    }

    @Test
    void aCycleIsCaught() {
        harness.start().policy = seen -> seen.row("Dead").isPresent() ? act("home_screen", Map.of()) : OPEN_PAD;

        SessionRecord session = harness.run("Wander");

        assertThat(session.ending().orElseThrow().recap()).contains("kept repeating");
        assertThat(session.turns()).isLessThan(16);
    }

    @Test
    void aTouchWhoseReplyWasLostIsRepeatedOnlyAfterAFreshLook() {
        loseReplyToTap(2);
        harness.start().play(OPEN_PAD, press("A"), press("B"));
        assertThat(harness.endingOf("Press all").manner()).isEqualTo(SessionEnding.Manner.CUT_SHORT);

        harness.play(OPEN_PAD, press("A"), press("B"), press("C"), press("B"), press("B"), end("DONE", "Pressed"));
        int first = harness.model.seen().size();
        harness.start().run("Press all of them");

        assertThat(harness.phone.pressed()).containsExactly("A", "B", "C", "B");
        List<Seen> requests = harness.model.seen();
        assertThat(requests.get(first).text()).contains("on \"A\": done", "on \"B\": MAY HAVE BEEN DONE");
        assertThat(requests.get(first + 2).news()).contains("already did this", "Pressed:");
        assertThat(requests.get(first + 3).news()).contains("may already have done this");

        harness.play(OPEN_PAD, press("A"), end("DONE", "Pressed"));
        harness.run("A new task");
        assertThat(harness.phone.pressedFor("A new task")).containsExactly("A");
    }

    @Test
    void aMacroThatWasCutShortIsNotPlayedAgainEvenAtTheModelsWish() {
        loseReplyToTap(1);
        Move replay = act("run_macro", Map.of("name", "keys"));
        harness.start().play(replay, replay, end("DONE", "Left as it is"));
        harness.addJob("keys", "Press", macroPressing("A", "B"));
        harness.untilSessions(1);

        harness.advance(Duration.ofMinutes(1));
        harness.untilSessions(2);

        assertThat(harness.phone.pressed()).containsExactly("A");
        assertThat(harness.openRuns()).isEmpty();
    }

    @Test
    void budgetsEndASessionAndHoldWorkBackUntilTheOwnersMidnight() {
        harness.set("budget.session_tokens", 10_000)
                .set("budget.day_tokens", 15_000)
                .start();
        harness.play(OPEN_PAD, press("Next"));
        assertThat(harness.endingOf("Page on").recap()).contains("budget.session_tokens");
        harness.play(OPEN_PAD, press("Next"));
        assertThat(harness.endingOf("Page on").recap()).contains("budget.day_tokens");

        harness.start().play(end("DONE", "At last"));
        assertThatThrownBy(() -> harness.run("More")).hasMessageContaining("budget.day_tokens");
        harness.addJob("later", "Something", Optional.empty());
        harness.untilNotice("waiting for a model");
        assertThat(harness.sessions()).hasSize(2);

        // It is 20:00 in Shanghai, and noon in Greenwich.
        harness.advance(Duration.ofHours(4));
        harness.untilNotice("At last");
    }

    @Test
    void stoppingEndsTheSessionBeforeItsNextTouch() {
        var waiter = new TerminalWaiter((session, turn) -> {}, text -> {});
        harness.start().policy = seen -> {
            if (seen.row("Pressed: [A]").isPresent()) {
                waiter.stop();
            }
            return seen.row("Pressed").isPresent() ? press("A") : OPEN_PAD;
        };

        assertThat(harness.agent().run("Press", Optional.empty(), waiter).ending())
                .contains(SessionEnding.stopped());
        assertThat(harness.phone.calls()).containsExactly("unlock_phone", "open_app", "tap");
        assertThat(harness.openRuns()).isEmpty();
    }

    @Test
    void picturesAreKeptForTheirTimeOnly() throws IOException {
        long session = harness.start().run("Look").id();
        TurnPictures pictures = harness.dependencies().stores().pictures();
        Files.setLastModifiedTime(
                pictures.find(session, 1).orElseThrow(),
                FileTime.from(harness.dependencies().clock().instant()));

        harness.advance(Duration.ofDays(2));
        harness.agent().doHousekeeping();
        assertThat(pictures.find(session, 1)).isPresent();

        harness.advance(Duration.ofDays(2));
        harness.agent().doHousekeeping();
        assertThat(pictures.find(session, 1)).isEmpty();
    }

    @Test
    void typingThatWasCutShortIsKnownHoweverItsFieldIsNamed() {
        harness.orchestrator.afterCall = tool -> {
            if (tool.equals("type_text")) {
                throw new IllegalStateException();
            }
        };
        harness.start().play(OPEN_PAD, act("type_text", Map.of("text", "On my way", "enter", true)));
        harness.run("Tell her");

        harness.play(act("type_text", Map.of("text", "On my way", "field", "Dead")), end("DONE", "Left"));
        harness.run("Tell her");

        assertThat(harness.phone.calls()).containsOnlyOnce("type_text");
    }

    private void loseReplyToTap(int number) {
        var taps = new AtomicInteger();
        harness.orchestrator.afterCall = tool -> {
            if (tool.equals("tap") && taps.incrementAndGet() == number) {
                throw new IllegalStateException();
            }
        };
    }
}
