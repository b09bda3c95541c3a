package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.view.Observation;
import io.physiclaw.orchestrator.waiting.Watched;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The tool that watches the screen. Each look is a turn of its own, so a long wait keeps nobody from the phone. */
final class WaitFor {
    private enum State {
        PRESENT,
        GONE,
        STILL
    }

    /** Longer than a pause between two stages of loading usually is. */
    private static final long STILL_FOR_MS = 1500;

    private static final Parameter<Phrase> TEXT = Phrase.SOUGHT.optional();
    private static final Parameter<State> STATE =
            Parameter.oneOf("state", State.class, "still needs no text.").orElse(State.PRESENT);
    private static final Parameter<Integer> TIMEOUT =
            Parameter.integer("timeout_s", 1, 30, "At most.").orElse(15);
    private static final Parameter<Integer> SECONDS =
            Parameter.integer("seconds", 0, 30, "Just wait this long first.").optional();

    static final Tool TOOL = new Tool(
            "wait_for",
            "Watch the screen until some text is present or gone, or all is still.",
            Tool.Effect.LOOKS,
            List.of(TEXT, STATE, TIMEOUT, SECONDS),
            WaitFor::run);

    private final Optional<Phrase> text;
    private final State state;
    private Optional<Observation> stillSince = Optional.empty();

    private WaitFor(Optional<Phrase> text, State state) {
        this.text = text;
        this.state = state;
    }

    private static Outcome run(Call call) {
        var wait = new WaitFor(call.arguments().find(TEXT), call.get(STATE));
        int timeoutSeconds = call.get(TIMEOUT);
        Optional<Integer> pause = call.arguments().find(SECONDS);
        boolean watches = wait.text.isPresent() || wait.state == State.STILL;
        if (!watches && pause.isEmpty()) {
            throw new Problem("Give text, or the state still, or seconds.");
        }
        pause.map(Duration::ofSeconds).ifPresent(Watched::pause);
        return watches
                ? wait.watch(call, timeoutSeconds)
                : call.withPhone(session -> Outcome.done("Waited %d s.".formatted(pause.get()), session.look()));
    }

    private Outcome watch(Call call, int timeoutSeconds) {
        String subject = state == State.STILL
                ? text.map(words -> "The screen with " + words).orElse("The screen")
                : text.orElseThrow().toString();
        Optional<Long> startMs = Optional.empty();
        while (true) {
            Outcome look = call.withPhone(session -> {
                Observation sight = session.look();
                return isReached(sight, session)
                        ? Outcome.done("%s is %s.".formatted(subject, Parameter.spell(state)), sight)
                        : Outcome.failed("", sight);
            });
            if (!look.failed()) {
                return look;
            }
            Observation sight = look.sight().orElseThrow();
            startMs = Optional.of(startMs.orElse(sight.frame().shownMs()));
            long waitedSeconds = (sight.frame().shownMs() - startMs.get()) / 1000;
            if ((waitedSeconds >= timeoutSeconds && !isComingToRest(sight, timeoutSeconds, waitedSeconds))
                    || !call.hasTimeForMore()) {
                return Outcome.failed(
                        "%s was not seen to be %s within %d s."
                                .formatted(subject, Parameter.spell(state), waitedSeconds),
                        sight);
            }
        }
    }

    /** The shortest timeout is less than it takes to be sure of stillness. */
    private boolean isComingToRest(Observation sight, int timeoutSeconds, long waitedSeconds) {
        return waitedSeconds == timeoutSeconds
                && stillSince.filter(since -> !since.equals(sight)).isPresent();
    }

    /** Text that a poor picture fails to show is not gone. */
    private boolean isReached(Observation sight, PhoneSession session) {
        boolean present =
                text.map(words -> !words.rowsHolding(sight.view()).isEmpty()).orElse(true);
        boolean legible = sight.view().getQuality().getFlawsCount() == 0
                && sight.trouble().isEmpty();
        return switch (state) {
            case PRESENT -> present;
            case GONE -> !present && legible;
            case STILL -> isStill(sight, session) && present;
        };
    }

    /** A spinner counts, however small. The clock and a cursor do not. */
    private boolean isStill(Observation sight, PhoneSession session) {
        Observation since = stillSince
                .filter(earlier -> sight.still()
                        && session.screen()
                                .changesSince(earlier, sight.frame())
                                .withoutCursorsOfAnySize()
                                .withoutClock(sight.view())
                                .isNone())
                .orElse(sight);
        stillSince = Optional.of(since);
        return sight.frame().shownMs() - since.frame().shownMs() >= STILL_FOR_MS;
    }
}
