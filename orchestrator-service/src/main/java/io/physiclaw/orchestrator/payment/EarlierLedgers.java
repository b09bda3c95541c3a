package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The earlier versions of {@code payments.json}. */
final class EarlierLedgers {
    private EarlierLedgers() {}

    record V1(List<CheckoutV1> checkouts, Map<String, Money> grants) {
        PaymentLedger.Content upgraded() {
            return new V2(checkouts.stream().map(CheckoutV1::upgraded).toList(), grants).upgraded();
        }
    }

    record V2(List<CheckoutV2> checkouts, Map<String, Money> grants) {
        PaymentLedger.Content upgraded() {
            return new PaymentLedger.Content(
                    checkouts.stream().map(CheckoutV2::upgraded).toList(), grants);
        }
    }

    record CheckoutV1(
            String id,
            PayingTask task,
            Charge first,
            String code,
            TaskCheckout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed) {
        CheckoutV2 upgraded() {
            return new CheckoutV2(id, task, first, code, state, sinceMs, grant, pressed, false);
        }
    }

    record CheckoutV2(
            String id,
            PayingTask task,
            Charge first,
            String code,
            TaskCheckout.State state,
            long sinceMs,
            Optional<Money> grant,
            List<String> pressed,
            boolean byClient) {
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
                    byClient,
                    TaskCheckout.Course.of(state, sinceMs));
        }
    }
}
