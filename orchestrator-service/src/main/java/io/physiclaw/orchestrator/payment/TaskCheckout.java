package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.proto.payments.Approval.Outcome;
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
 * @param course when it was asked for and settled
 */
record TaskCheckout(
        String id,
        PayingTask task,
        Charge first,
        String code,
        State state,
        long sinceMs,
        Optional<Money> grant,
        List<String> pressed,
        boolean byClient,
        Course course) {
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

    /**
     * @param settledMs when it stopped waiting
     * @param approved empty unless somebody decided
     */
    record Course(long askedMs, Optional<Long> settledMs, Optional<Boolean> approved) {
        /** For one that has been in that state from the start, or of which no more is known. */
        static Course of(State state, long sinceMs) {
            return new Course(
                    sinceMs,
                    Optional.of(sinceMs).filter(any -> state != State.ASKED),
                    Optional.of(state == State.APPROVED).filter(yes -> yes || state == State.DENIED));
        }
    }

    boolean is(State wanted, long nowMs) {
        Duration lasts = state == State.ASKED ? TIME_TO_DECIDE : DECISION_LASTS;
        return state == wanted && nowMs >= sinceMs && nowMs - sinceMs < lasts.toMillis();
    }

    /** Whether its task, which waits for as long as the owner may take, could still be waiting to hear of it. */
    boolean isNewsAt(long nowMs) {
        return (state == State.APPROVED || state == State.DENIED)
                && pressed.isEmpty()
                && nowMs - sinceMs < TIME_TO_DECIDE.toMillis();
    }

    Outcome outcome(long nowMs) {
        if (!pressed.isEmpty()) {
            return Outcome.USED;
        }
        if (course.approved().isPresent()) {
            Outcome ofApproval = is(State.APPROVED, nowMs) ? Outcome.APPROVED : Outcome.UNUSED;
            return course.approved().get() ? ofApproval : Outcome.DENIED;
        }
        if (state != State.ASKED) {
            return Outcome.WITHDRAWN;
        }
        return is(State.ASKED, nowMs) ? Outcome.WAITING : Outcome.EXPIRED;
    }

    /** 0 while it waits. */
    long settledMs(long nowMs) {
        return course.settledMs()
                .orElse(is(State.ASKED, nowMs) ? 0 : Math.min(nowMs, sinceMs + TIME_TO_DECIDE.toMillis()));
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

    TaskCheckout decidedByOwner(boolean approve, long nowMs) {
        return becoming(approve ? State.APPROVED : State.DENIED, nowMs, Optional.of(approve), false);
    }

    /** The user is at hand, so their no does not bar the next question. */
    TaskCheckout decidedByClient(boolean approve, long nowMs) {
        return becoming(approve ? State.APPROVED : State.ENDED, nowMs, Optional.of(approve), true);
    }

    TaskCheckout ended(long nowMs) {
        return becoming(State.ENDED, nowMs, course.approved(), byClient);
    }

    TaskCheckout usedFor(Charge charge) {
        return new TaskCheckout(
                id,
                task,
                first,
                code,
                charge.isByPin() ? State.ENDED : state,
                sinceMs,
                grant,
                Stream.concat(pressed.stream(), Stream.of(charge.key())).toList(),
                byClient,
                course);
    }

    private TaskCheckout becoming(State next, long nowMs, Optional<Boolean> approved, boolean onClientsWord) {
        var settled = new Course(course.askedMs(), course.settledMs().or(() -> Optional.of(nowMs)), approved);
        return new TaskCheckout(id, task, first, code, next, nowMs, grant, pressed, onClientsWord, settled);
    }
}
