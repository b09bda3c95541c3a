package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The earlier versions of {@code payments.json}. */
final class EarlierLedgers {
    private EarlierLedgers() {}

    record V1(List<CheckoutV1> checkouts, Map<String, Money> grants) {
        Ledger.Content upgraded() {
            return new V2(checkouts.stream().map(CheckoutV1::upgraded).toList(), grants).upgraded();
        }
    }

    record V2(List<CheckoutV2> checkouts, Map<String, Money> grants) {
        Ledger.Content upgraded() {
            return new Ledger.Content(
                    checkouts.stream().map(CheckoutV2::upgraded).toList(), grants);
        }
    }

    record CheckoutV1(
            String id,
            Task task,
            Charge first,
            String code,
            Checkout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed) {
        CheckoutV2 upgraded() {
            return new CheckoutV2(id, task, first, code, state, sinceMs, grant, pressed, false);
        }
    }

    record CheckoutV2(
            String id,
            Task task,
            Charge first,
            String code,
            Checkout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed,
            boolean byClient) {
        Checkout upgraded() {
            return new Checkout(
                    id,
                    task,
                    first,
                    code,
                    state,
                    sinceMs,
                    grant,
                    pressed,
                    byClient,
                    Checkout.Course.of(state, sinceMs));
        }
    }
}
