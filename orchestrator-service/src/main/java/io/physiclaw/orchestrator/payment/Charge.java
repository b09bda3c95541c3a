package io.physiclaw.orchestrator.payment;

import com.google.common.base.Ascii;
import io.physiclaw.common.money.Money;
import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import io.physiclaw.proto.vision.Checkout;
import io.physiclaw.proto.vision.Checkout.Hold;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * The payment that a gesture would trigger.
 *
 * @param control as the owner is told of it
 * @param key the same for each reading of one control
 * @param priced whether the screen names any amount, readable or not
 */
record Charge(String control, String key, Optional<Money> amount, boolean priced) {
    private static final String PIN = "the payment PIN";
    private static final String UNREAD = "a control with no readable label";
    private static final String DECLARED = "declared ";
    private static final int LONGEST_LABEL = 80;

    /** A button takes a drag for a press until the tip is this far from where it began. */
    private static final double SHORTEST_SCROLL = 0.15;

    /** Empty unless vision-service holds the place for a gesture of that kind. */
    static Optional<Charge> of(Gesture gesture, Screen screen) {
        Checkout checkout = screen.getCheckout();
        return checkout.getHoldsList().stream()
                .filter(hold -> ScreenBox.of(hold.getBox()).contains(gesture.start()))
                .filter(hold -> setsOff(gesture, hold.getTrigger(), screen.getSideways()))
                .findFirst()
                .map(hold -> hold.getTrigger() == Hold.Trigger.CODE_KEY
                        ? byPin(checkout)
                        : by(hold.getLabel(), amountOf(hold.getAmount()), checkout));
    }

    /** For a gesture that is not held, but which its caller says pays. */
    static Charge declared(Gesture gesture, View view) {
        ScreenPoint tip = gesture.start();
        Checkout checkout = view.getScreen().getCheckout();
        String label = view.getElementsList().stream()
                .filter(row -> ScreenBox.of(row.getBox()).contains(tip))
                .map(Element::getLabel)
                .findFirst()
                .orElse("");
        Charge charge = by(label, amountOf(checkout.getAmount()), checkout);
        String place = label.isEmpty() ? " " + Math.round(tip.x() * 5) + "," + Math.round(tip.y() * 10) : "";
        return new Charge(charge.control, DECLARED + charge.key + place, charge.amount, charge.priced);
    }

    static Charge byPin(Checkout checkout) {
        return new Charge(PIN, PIN, amountOf(checkout.getAmount()), checkout.getPriced());
    }

    /** A letter may be misread, and a control that could not be read may be any. */
    boolean mayHaveKey(String other) {
        String one = key.replaceFirst(DECLARED, "");
        return (!isByPin() && (key.contains(UNREAD) || other.contains(UNREAD)))
                || LevenshteinDistance.getDefaultInstance().apply(one, other.replaceFirst(DECLARED, ""))
                        <= 1 + one.length() / 10;
    }

    boolean isByPin() {
        return key.equals(PIN);
    }

    /** Without its amount, unless a later reading of the screen has the same. */
    Charge asFarAsConfirmedBy(Checkout later) {
        return new Charge(control, key, amount.filter(any -> amount.equals(amountOf(later.getAmount()))), priced);
    }

    String amountInWords() {
        return amount.map(Money::toString).orElse("an amount that could not be read");
    }

    private static Charge by(String label, Optional<Money> amount, Checkout checkout) {
        if (label.isEmpty()) {
            return new Charge(UNREAD, UNREAD, amount, checkout.getPriced());
        }
        // The phone's text must not be able to close the quotation and go on in our voice.
        String quoted = Ascii.truncate(label.replaceAll("[\\p{C}\\s\"]+", " "), LONGEST_LABEL, "…");
        String key = Labels.letters(Money.removedFrom(label)).replaceAll("\\d", "");
        return new Charge('"' + quoted + '"', key, amount, checkout.getPriced());
    }

    private static Optional<Money> amountOf(Checkout.Amount amount) {
        return amount.getCurrency().isEmpty()
                ? Optional.empty()
                : Optional.of(new Money(amount.getCurrency(), amount.getCents()));
    }

    /** On a screen that lies sideways, no swipe is known to be a scroll. */
    private static boolean setsOff(Gesture gesture, Hold.Trigger trigger, boolean sideways) {
        if (!(gesture instanceof Gesture.Swipe swipe)) {
            return trigger != Hold.Trigger.UPWARD_SWIPE;
        }
        double down = swipe.end().y() - swipe.start().y();
        boolean scrolls = swipe.startHoldMs() == 0
                && Math.abs(down) >= SHORTEST_SCROLL
                && Math.abs(down) > Math.abs(swipe.end().x() - swipe.start().x());
        return sideways
                || switch (trigger) {
                    case UPWARD_SWIPE -> down < 0;
                    case CODE_KEY -> true;
                    default -> !scrolls;
                };
    }
}
