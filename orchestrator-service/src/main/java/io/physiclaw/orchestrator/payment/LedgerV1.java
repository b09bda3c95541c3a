package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Version 1 of {@code payments.json}, in which only the agent's tasks could pay. */
record LedgerV1(List<CheckoutV1> checkouts, Map<String, Money> grants) {
    record CheckoutV1(
            String id,
            PayingTask task,
            Charge first,
            String code,
            TaskCheckout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed) {
        TaskCheckout upgraded() {
            return new TaskCheckout(
                    id,
                    task,
                    first,
                    code,
                    state,
                    sinceMs,
                    grant,
                    pressed,
                    false,
                    TaskCheckout.Course.of(state, sinceMs));
        }
    }

    PaymentLedger.Content upgraded() {
        return new PaymentLedger.Content(
                checkouts.stream().map(CheckoutV1::upgraded).toList(), grants);
    }
}
