package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import java.util.List;

/** What is at stake on a screen. */
public record Checkout(List<Hold> holds) {
    /** Where a tap may pay, order or transfer. Its amount is empty if it is in doubt. */
    public record Hold(Box box, String amount) {}
}
