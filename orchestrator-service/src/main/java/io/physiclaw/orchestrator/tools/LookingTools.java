package io.physiclaw.orchestrator.tools;

import com.google.common.base.Stopwatch;
import io.physiclaw.orchestrator.tools.Tool.Effect;
import io.physiclaw.orchestrator.view.Observation;
import java.util.List;

/** The tools that touch nothing. */
final class LookingTools {
    private enum State {
        PRESENT,
        GONE
    }

    private static final Parameter<State> STATE =
            Parameter.oneOf("state", State.class, "What to wait for.").orElse(State.PRESENT);
    private static final Parameter<Integer> TIMEOUT =
            Parameter.integer("timeout_s", 1, 30, "How long to wait.").orElse(15);

    static final Tool PEEK = new Tool(
            "peek",
            "Look at the phone. Returns a view: a picture, and a listing of its text and icons with their boxes. Call it first.",
            Effect.LOOKS,
            List.of(),
            call -> call.withPhone(session -> Outcome.done("", session.look())));
    static final Tool WAIT_FOR = new Tool(
            "wait_for",
            "Watch the screen, touching nothing, until some text is present or gone. Use it while something loads. Returns the view at that moment, or at the timeout.",
            Effect.LOOKS,
            List.of(Phrase.SOUGHT, STATE, TIMEOUT),
            LookingTools::waitFor);

    private LookingTools() {}

    /** Each look is a turn of its own, so that a long wait does not keep other callers from the phone. */
    private static Outcome waitFor(Call call) {
        Phrase text = call.get(Phrase.SOUGHT);
        State state = call.get(STATE);
        int timeoutSeconds = call.get(TIMEOUT);
        var waited = Stopwatch.createStarted();
        while (true) {
            Outcome outcome = call.withPhone(session -> {
                Observation sight = session.look();
                return reached(state, text, sight)
                        ? Outcome.done("%s is %s.".formatted(text, Parameter.spell(state)), sight)
                        : Outcome.failed(
                                "%s was not seen to be %s within %d s."
                                        .formatted(
                                                text,
                                                Parameter.spell(state),
                                                waited.elapsed().toSeconds()),
                                sight);
            });
            if (!outcome.failed() || waited.elapsed().toSeconds() >= timeoutSeconds || !call.hasTimeForMore()) {
                return outcome;
            }
        }
    }

    /** Text that a poor picture fails to show is not gone. */
    private static boolean reached(State state, Phrase text, Observation sight) {
        boolean present = !text.rowsHolding(sight.view()).isEmpty();
        boolean legible = sight.view().getQuality().getFlawsCount() == 0
                && sight.trouble().isEmpty();
        return state == State.PRESENT ? present : !present && legible;
    }
}
