package io.physiclaw.orchestrator.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.Views;
import io.physiclaw.proto.vision.Checkout;
import io.physiclaw.proto.vision.Checkout.Hold;
import io.physiclaw.proto.vision.View;
import java.util.Optional;

/** Views whose footer vision-service holds. */
final class Checkouts {
    private Checkouts() {}

    /** @param total in doubt unless it is an amount */
    static View button(String label, String total) {
        var hold = Hold.newBuilder().setTrigger(Hold.Trigger.PRESS).setLabel(label);
        Money.allIn(total).stream()
                .flatMap(Optional::stream)
                .forEach(amount ->
                        hold.getAmountBuilder().setCurrency(amount.currency()).setCents(amount.cents()));
        return holding(hold, Checkout.newBuilder().setPriced(!total.isEmpty()));
    }

    /** @param priced with an amount that is in doubt */
    static View keypad(boolean priced, boolean asksForPin) {
        return holding(
                Hold.newBuilder().setTrigger(Hold.Trigger.CODE_KEY),
                Checkout.newBuilder().setPriced(priced).setAsksForPin(asksForPin));
    }

    private static View holding(Hold.Builder hold, Checkout.Builder checkout) {
        View.Builder view = Views.of().toBuilder();
        view.getScreenBuilder().setCheckout(checkout.addHolds(hold.setBox(new ScreenBox(0, 0.8, 1, 1).message())));
        return view.build();
    }
}
