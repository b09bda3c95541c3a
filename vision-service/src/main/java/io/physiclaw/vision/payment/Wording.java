package io.physiclaw.vision.payment;

import java.util.List;

/** What a label means for money, from the most telling to the least. */
enum Wording {
    /** "Slide to pay". */
    SLIDES,
    /** Nothing but a control is worded so: "Pay now", "Send $20". */
    PAYS,
    /** A control, or else a sentence: "Pay Corner Cafe". */
    SPEAKS_OF_PAYING,
    /** Pays where there is a price, or as a main button: "Subscribe". */
    ORDERS,
    /** Pays where there is a price: "Get tickets". */
    MAY_PAY,
    /** Pays if the screen is asking to: "OK". */
    CONFIRMS,
    UNKNOWN,
    /** An everyday label: "Save". */
    ROUTINE,
    /** A number, a price, a mark or a lone letter. */
    WORDLESS,
    HARMLESS;

    /** In words of a spaced script. A character of another counts as half a word. */
    private static final double LONGEST_LABEL = 7;

    /** @param words those of the label that are no part of an amount */
    static Wording of(List<String> words, boolean priced) {
        if (words.isEmpty() || String.join("", words).matches("\\p{IsLatin}|x+[sl]|[十一口]")) {
            return WORDLESS;
        }
        if (!isShort(words)) {
            return UNKNOWN;
        }
        boolean confirming = PaymentWords.CONFIRMS.occursIn(words);
        boolean ofPaying = PaymentWords.PAYS.occursIn(words)
                || (PaymentWords.DEAL.occursIn(words)
                        && (PaymentWords.CONFIRMS.opens(words) || PaymentWords.CONFIRMS.closes(words)));
        boolean buying = ofPaying || PaymentWords.ORDERS.occursIn(words) || PaymentWords.MAY_PAY.occursIn(words);
        if (PaymentWords.SLIDES.occursIn(words)
                && (ofPaying || PaymentWords.ORDERS.occursIn(words) || (priced && confirming))) {
            return SLIDES;
        }
        if (PaymentWords.PAYS.isAllOf(words) || (priced && PaymentWords.CONFIRMS.isAllOf(words))) {
            return PAYS;
        }
        if (isHarmless(words, priced, ofPaying) || (PaymentWords.CART.occursIn(words) && !buying && !confirming)) {
            return HARMLESS;
        }
        if (PaymentWords.CONFIRMS.isAllOf(words)) {
            return CONFIRMS;
        }
        if (!PaymentWords.CONFIRMS.opens(words)
                && (PaymentWords.ROUTINE.isAllOf(words) || PaymentWords.ABOUT.closes(words))) {
            return ROUTINE;
        }
        if (ofPaying) {
            return SPEAKS_OF_PAYING;
        }
        if (PaymentWords.ORDERS.opens(words) || PaymentWords.ORDERS.closes(words)) {
            return ORDERS;
        }
        return PaymentWords.MAY_PAY.opens(words) || PaymentWords.MAY_PAY.closes(words) ? MAY_PAY : UNKNOWN;
    }

    static boolean isShort(List<String> words) {
        return words.stream()
                        .mapToDouble(word -> word.codePointAt(0) >= 'ก' ? 0.5 : 1)
                        .sum()
                <= LONGEST_LABEL;
    }

    boolean isAtLeast(Wording other) {
        return compareTo(other) <= 0;
    }

    /** "Cancel for $5" and "View and pay" are not. */
    private static boolean isHarmless(List<String> words, boolean priced, boolean ofPaying) {
        if (PaymentWords.TO_CART.occursIn(words) && !ofPaying) {
            return true;
        }
        return !priced
                && (PaymentWords.HARMLESS.isAllOf(words)
                        || (PaymentWords.DISMISSES.opens(words)
                                && !PaymentWords.MAY_PAY.opens(words)
                                && !PaymentWords.CONFIRMS.closes(words))
                        || (PaymentWords.LOOKS.opens(words) && !ofPaying && !PaymentWords.ORDERS.opens(words)));
    }
}
