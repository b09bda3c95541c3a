package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One task's request to pay, and what has come of it.
 *
 * @param code what the owner can send instead of approving by command
 * @param sinceMs when it came to its state
 * @param grant the most that it may cost, if a grant allowed it
 * @param pressed the keys of the controls that it has been used for
 * @param byClient whether the user of an MCP client approved it, and not the owner by their credential
 */
record Checkout(
        String id,
        Task task,
        Charge first,
        String code,
        State state,
        long sinceMs,
        Optional<Money> grant,
        List<String> pressed,
        boolean byClient) {
    private static final Duration TIME_TO_DECIDE = Duration.ofDays(1);
    private static final Duration DECISION_LASTS = Duration.ofMinutes(15);

    /** Buy, choose how to pay, pay, and the PIN. */
    private static final int MOST_CONTROLS = 4;

    enum State {
        ASKED,
        APPROVED,
        DENIED,
        ENDED
    }

    boolean is(State wanted, long nowMs) {
        Duration lasts = state == State.ASKED ? TIME_TO_DECIDE : DECISION_LASTS;
        return state == wanted && nowMs >= sinceMs && nowMs - sinceMs < lasts.toMillis();
    }

    boolean covers(Charge charge) {
        boolean begun = !pressed.isEmpty();
        if (pressed.stream().anyMatch(charge::mayHaveKey)
                || pressed.size() >= MOST_CONTROLS
                || (byClient && charge.isByPin())
                || (!begun && !charge.key().equals(first.key()))) {
            return false;
        }
        if (charge.amount().isEmpty()) {
            // The owner has seen the picture of the first control, and a PIN with no price only finishes what was
            // begun.
            return begun
                    ? charge.isByPin() && !charge.priced()
                    : grant.isEmpty() && first.amount().isEmpty();
        }
        return grant.map(charge.amount().get()::isWithin)
                .orElseGet(() -> charge.amount().equals(first.amount()));
    }

    Checkout becoming(State next, long nowMs) {
        return new Checkout(id, task, first, code, next, nowMs, grant, pressed, byClient);
    }

    Checkout approvedByClient(long nowMs) {
        return new Checkout(id, task, first, code, State.APPROVED, nowMs, grant, pressed, true);
    }

    Checkout usedFor(Charge charge) {
        return new Checkout(
                id,
                task,
                first,
                code,
                charge.isByPin() ? State.ENDED : state,
                sinceMs,
                grant,
                Stream.concat(pressed.stream(), Stream.of(charge.key())).toList(),
                byClient);
    }
}
