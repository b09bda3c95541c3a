package io.physiclaw.agent.session;

import static io.physiclaw.agent.bench.Moves.OPEN_PAD;
import static io.physiclaw.agent.bench.Moves.act;
import static io.physiclaw.agent.bench.Moves.end;
import static io.physiclaw.agent.bench.Moves.press;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.physiclaw.agent.bench.BenchTest;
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

class GuardsTest extends BenchTest {
    @Test
    void aFruitlessTouchIsWarnedOfThenRefusedHoweverItIsWorded() {
        bench.start().policy = seen -> seen.row("Dead")
                .map(row -> switch (seen.calls().size() / 2 % 3) {
                    case 0 -> press("Dead");
                    case 1 -> act("tap", Map.of("element", row.id()));
                    default -> Move.noting("By its box", row.tap());
                })
                .orElse(OPEN_PAD);

        assertThat(bench.endingOf("Press it").recap()).contains("kept repeating");
        assertThat(bench.phone.pressed()).hasSize(4);
        assertThat(bench.model.seen().get(3).news()).doesNotContain("Warning");
        assertThat(bench.model.seen().get(4).news()).contains("3 times");
    }

    @Test
    void aCycleIsCaught() {
        bench.start().policy = seen -> seen.row("Dead").isPresent() ? act("home_screen", Map.of()) : OPEN_PAD;

        SessionRecord session = bench.run("Wander");

        assertThat(session.ending().orElseThrow().recap()).contains("kept repeating");
        assertThat(session.turns()).isLessThan(16);
    }

    @Test
    void aTouchWhoseReplyWasLostIsRepeatedOnlyAfterAFreshLook() {
        loseReplyToTap(2);
        bench.start().play(OPEN_PAD, press("A"), press("B"));
        assertThat(bench.endingOf("Press all").manner()).isEqualTo(SessionEnding.Manner.CUT_SHORT);

        bench.play(OPEN_PAD, press("A"), press("B"), press("C"), press("B"), press("B"), end("DONE", "Pressed"));
        int first = bench.model.seen().size();
        bench.start().run("Press all of them");

        assertThat(bench.phone.pressed()).containsExactly("A", "B", "C", "B");
        List<Seen> requests = bench.model.seen();
        assertThat(requests.get(first).text()).contains("on \"A\": done", "on \"B\": MAY HAVE BEEN DONE");
        assertThat(requests.get(first + 2).news()).contains("already did this", "Pressed:");
        assertThat(requests.get(first + 3).news()).contains("may already have done this");

        bench.play(OPEN_PAD, press("A"), end("DONE", "Pressed"));
        bench.run("A new task");
        assertThat(bench.phone.pressedFor("A new task")).containsExactly("A");
    }

    @Test
    void aMacroThatWasCutShortIsNotPlayedAgainEvenAtTheModelsWish() {
        loseReplyToTap(1);
        Move replay = act("run_macro", Map.of("name", "keys"));
        bench.start().play(replay, replay, end("DONE", "Left as it is"));
        bench.addJob("keys", "Press", macroPressing("A", "B"));
        bench.untilSessions(1);

        bench.advance(Duration.ofMinutes(1));
        bench.untilSessions(2);

        assertThat(bench.phone.pressed()).containsExactly("A");
        assertThat(bench.openRuns()).isEmpty();
    }

    @Test
    void budgetsEndASessionAndHoldWorkBackUntilTheOwnersMidnight() {
        bench.set("budget.session_tokens", 10_000)
                .set("budget.day_tokens", 15_000)
                .start();
        bench.play(OPEN_PAD, press("Next"));
        assertThat(bench.endingOf("Page on").recap()).contains("budget.session_tokens");
        bench.play(OPEN_PAD, press("Next"));
        assertThat(bench.endingOf("Page on").recap()).contains("budget.day_tokens");

        bench.start().play(end("DONE", "At last"));
        assertThatThrownBy(() -> bench.run("More")).hasMessageContaining("budget.day_tokens");
        bench.addJob("later", "Something", Optional.empty());
        bench.untilNotice("waiting for a model");
        assertThat(bench.sessions()).hasSize(2);

        // It is 20:00 in Shanghai, and noon in Greenwich.
        bench.advance(Duration.ofHours(4));
        bench.untilNotice("At last");
    }

    @Test
    void stoppingEndsTheSessionBeforeItsNextTouch() {
        var waiter = new TerminalWaiter((session, turn) -> {}, text -> {});
        bench.start().policy = seen -> {
            if (seen.row("Pressed: [A]").isPresent()) {
                waiter.stop();
            }
            return seen.row("Pressed").isPresent() ? press("A") : OPEN_PAD;
        };

        assertThat(bench.agent().run("Press", Optional.empty(), waiter).ending())
                .contains(SessionEnding.stopped());
        assertThat(bench.phone.calls()).containsExactly("unlock_phone", "open_app", "tap");
        assertThat(bench.openRuns()).isEmpty();
    }

    @Test
    void picturesAreKeptForTheirTimeOnly() throws IOException {
        long session = bench.start().run("Look").id();
        TurnPictures pictures = bench.dependencies().stores().pictures();
        Files.setLastModifiedTime(
                pictures.find(session, 1).orElseThrow(),
                FileTime.from(bench.dependencies().clock().instant()));

        bench.advance(Duration.ofDays(2));
        bench.agent().keepHouse();
        assertThat(pictures.find(session, 1)).isPresent();

        bench.advance(Duration.ofDays(2));
        bench.agent().keepHouse();
        assertThat(pictures.find(session, 1)).isEmpty();
    }

    @Test
    void typingThatWasCutShortIsKnownHoweverItsFieldIsNamed() {
        bench.orchestrator.afterCall = tool -> {
            if (tool.equals("type_text")) {
                throw new IllegalStateException();
            }
        };
        bench.start().play(OPEN_PAD, act("type_text", Map.of("text", "On my way", "enter", true)));
        bench.run("Tell her");

        bench.play(act("type_text", Map.of("text", "On my way", "field", "Dead")), end("DONE", "Left"));
        bench.run("Tell her");

        assertThat(bench.phone.calls()).containsOnlyOnce("type_text");
    }

    private void loseReplyToTap(int number) {
        var taps = new AtomicInteger();
        bench.orchestrator.afterCall = tool -> {
            if (tool.equals("tap") && taps.incrementAndGet() == number) {
                throw new IllegalStateException();
            }
        };
    }
}
