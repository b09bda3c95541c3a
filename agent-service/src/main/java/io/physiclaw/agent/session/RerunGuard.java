package io.physiclaw.agent.session;

import com.google.common.collect.Streams;
import io.physiclaw.agent.journal.ResolvedAction;
import io.physiclaw.agent.journal.TurnRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Keeps a session from blindly repeating a touch of one that was cut short. The touch is refused with a fresh view,
 * and goes through only if the model, having seen that, asks for it again at once. A macro cannot.
 */
final class RerunGuard {
    private final List<TurnRecord> touches;
    private Optional<ResolvedAction> justRefused = Optional.empty();

    RerunGuard(List<TurnRecord> cutShort) {
        touches = new ArrayList<>(cutShort);
    }

    Optional<String> refusal(ResolvedAction action, boolean byModel) {
        Predicate<TurnRecord> repeated =
                turn -> turn.action().filter(action::mayRepeat).isPresent();
        if (byModel && justRefused.filter(action::isSameAs).isPresent()) {
            touches.removeIf(repeated);
        }
        Optional<TurnRecord> earlier = Streams.findLast(touches.stream().filter(repeated));
        justRefused = earlier.filter(turn -> byModel).map(turn -> action);
        return earlier.map(turn ->
                "Not done: a session that was cut short %s this. Judge by the screen as it is now. Only if it is still needed, ask for it again as your next action."
                        .formatted(
                                turn.result().isPresent() && !turn.failed() ? "already did" : "may already have done"));
    }
}
