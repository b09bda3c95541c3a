package io.physiclaw.vision.payment;

import io.physiclaw.vision.words.Vocabulary;

/** The meanings of {@code words/payment.toml}, which explains each. */
final class PaymentWords {
    static final Vocabulary PAYS = meaning("pays");
    static final Vocabulary ORDERS = meaning("orders");
    static final Vocabulary MAY_PAY = meaning("may_pay");
    static final Vocabulary IDIOMS = meaning("idioms");
    static final Vocabulary DEAL = meaning("deal");
    static final Vocabulary CONFIRMS = meaning("confirms");
    static final Vocabulary SLIDES = meaning("slides");
    static final Vocabulary UPWARD = meaning("upward");
    static final Vocabulary DISMISSES = meaning("dismisses");
    static final Vocabulary TO_CART = meaning("to_cart");
    static final Vocabulary CART = meaning("cart");
    static final Vocabulary TO_CHECKOUT = meaning("to_checkout");
    static final Vocabulary CHECKS_OUT = meaning("checks_out");
    static final Vocabulary HARMLESS = meaning("harmless");
    static final Vocabulary LOOKS = meaning("looks");
    static final Vocabulary ROUTINE = meaning("routine");
    static final Vocabulary ABOUT = meaning("about");
    static final Vocabulary TOTAL = meaning("total");
    static final Vocabulary SUBTOTAL = meaning("subtotal");
    static final Vocabulary NOT_OWED = meaning("not_owed");
    static final Vocabulary METHOD = meaning("method");
    static final Vocabulary CHECKOUT = meaning("checkout");
    static final Vocabulary STORE = meaning("store");
    static final Vocabulary PAYMENT_PIN = meaning("payment_pin");
    static final Vocabulary PIN = meaning("pin");
    static final Vocabulary OTHER_CODE = meaning("other_code");
    static final Vocabulary ONE_TIME_CODE = meaning("one_time_code");
    static final Vocabulary SUCCESS = meaning("success");

    private PaymentWords() {}

    private static Vocabulary meaning(String name) {
        return Vocabulary.of("payment", name);
    }
}
