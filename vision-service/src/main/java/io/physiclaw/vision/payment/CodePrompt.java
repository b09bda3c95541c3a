package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import java.util.Optional;
import java.util.stream.Stream;

/** A request for a code that authorises a payment. Its last digit may pay, so every key is held. */
record CodePrompt(PaymentPage page, AmountDue due) {
    private static final double KEYS_START = 0.4;

    /** Empty unless such a code is asked for. */
    Optional<Box> keys() {
        boolean named = page.mentions(PaymentWords.PAYMENT_PIN) && !page.isChat();
        boolean anyCode = page.mentions(PaymentWords.PAYMENT_PIN)
                || (due.showsMoney()
                        && Stream.of(PaymentWords.PIN, PaymentWords.OTHER_CODE, PaymentWords.ONE_TIME_CODE)
                                .anyMatch(page::mentions));
        return (anyCode && page.hasDigitKeys()) || (named && page.keyboard().isPresent())
                ? Optional.of(new Box(
                        0, page.keyboard().map(keys -> keys.area().top()).orElse(KEYS_START), 1, 1))
                : Optional.empty();
    }

    /** A field for any other code may show what is typed, so the owner's PIN never goes there. */
    boolean asksForPin() {
        return keys().isPresent()
                && (page.mentions(PaymentWords.PAYMENT_PIN) || page.mentions(PaymentWords.PIN))
                && !page.mentions(PaymentWords.ONE_TIME_CODE)
                && !page.isChat();
    }
}
