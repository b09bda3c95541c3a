package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.Problem;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.rig.AwaitedValue;
import io.physiclaw.orchestrator.session.PhoneSession;
import io.physiclaw.orchestrator.touch.Observation;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * The tool that watches the screen. It takes the lock anew for each look, so a long wait keeps nobody from the phone.
 */
final class WaitForTool {
    private enum State {
        PRESENT,
        GONE,
        STILL
    }

    /** Longer than a pause between two stages of loading usually is. */
    private static final long STILL_FOR_MS = 1500;

    private static final Parameter<SoughtText> TEXT = SoughtText.SOUGHT.optional();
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
            WaitForTool::run);

    private final Optional<SoughtText> text;
    private final State state;
    private Optional<Observation> stillSince = Optional.empty();

    private WaitForTool(Optional<SoughtText> text, State state) {
        this.text = text;
        this.state = state;
    }

    private static ToolOutcome run(ToolInvocation call) {
        var wait = new WaitForTool(call.arguments().find(TEXT), call.get(STATE));
        int timeoutSeconds = call.get(TIMEOUT);
        Optional<Integer> pause = call.arguments().find(SECONDS);
        boolean watches = wait.text.isPresent() || wait.state == State.STILL;
        if (!watches && pause.isEmpty()) {
            throw new Problem("Give text, or the state still, or seconds.");
        }
        pause.map(Duration::ofSeconds).ifPresent(AwaitedValue::pause);
        return watches
                ? wait.watch(call, timeoutSeconds)
                : call.withPhone(session -> ToolOutcome.done("Waited %d s.".formatted(pause.get()), session.look()));
    }

    private ToolOutcome watch(ToolInvocation call, int timeoutSeconds) {
        String subject = state == State.STILL
                ? text.map(words -> "The screen with " + words).orElse("The screen")
                : text.orElseThrow().toString();
        Optional<Long> startMs = Optional.empty();
        while (true) {
            ToolOutcome look = call.withPhone(session -> {
                Observation observation = session.look();
                return isReached(observation, session)
                        ? ToolOutcome.done("%s is %s.".formatted(subject, Parameter.spell(state)), observation)
                        : ToolOutcome.failed("", observation);
            });
            if (!look.failed()) {
                return look;
            }
            Observation observation = look.observation().orElseThrow();
            startMs = Optional.of(startMs.orElse(observation.frame().shownMs()));
            long waitedSeconds = (observation.frame().shownMs() - startMs.get()) / 1000;
            if ((waitedSeconds >= timeoutSeconds && !isComingToRest(observation, timeoutSeconds, waitedSeconds))
                    || !call.hasTimeForMore()) {
                return ToolOutcome.failed(
                        "%s was not seen to be %s within %d s."
                                .formatted(subject, Parameter.spell(state), waitedSeconds),
                        observation);
            }
        }
    }

    /** The shortest timeout is less than it takes to be sure of stillness. */
    private boolean isComingToRest(Observation observation, int timeoutSeconds, long waitedSeconds) {
        return waitedSeconds == timeoutSeconds
                && stillSince.filter(since -> !since.equals(observation)).isPresent();
    }

    /** Text that a poor picture fails to show is not gone. */
    private boolean isReached(Observation observation, PhoneSession session) {
        boolean present = text.map(
                        words -> !words.rowsHolding(observation.view()).isEmpty())
                .orElse(true);
        boolean legible = observation.view().getQuality().getFlawsCount() == 0
                && observation.trouble().isEmpty();
        return switch (state) {
            case PRESENT -> present;
            case GONE -> !present && legible;
            case STILL -> isStill(observation, session) && present;
        };
    }

    /** A spinner counts, however small. The clock and a cursor do not. */
    private boolean isStill(Observation observation, PhoneSession session) {
        Observation since = stillSince
                .filter(earlier -> observation.still()
                        && session.screen()
                                .changesSince(earlier, observation.frame())
                                .withoutCursorsOfAnySize()
                                .withoutClock(observation.view())
                                .isNone())
                .orElse(observation);
        stillSince = Optional.of(since);
        return observation.frame().shownMs() - since.frame().shownMs() >= STILL_FOR_MS;
    }
}
