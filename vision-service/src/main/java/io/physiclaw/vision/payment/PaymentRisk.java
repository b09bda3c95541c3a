package io.physiclaw.vision.payment;

/** How much a screen has to do with money. The higher it is, the less evidence it takes to hold a control. */
enum PaymentRisk {
    NONE,
    /** It has numbers that are written like money, in no unit that could be read. */
    FIGURES,
    /** A list, a product or a form for paying. */
    PRICES,
    /** It asks the user for one sum. */
    BILL;

    static PaymentRisk of(PaymentPage page, AmountDue due, boolean reportsSuccess) {
        // A form for a transfer has no amount until one is typed, but its title tells.
        boolean titled = page.labels().stream()
                .anyMatch(label -> page.isInTitleBar(label.box())
                        && !page.isTopRight(label.box())
                        && !page.isChat()
                        && (label.wording().isAtLeast(Wording.SPEAKS_OF_PAYING)
                                || PaymentWords.DEAL.isAllOf(label.words())));
        if (!due.showsMoney()) {
            boolean awaitsAmount =
                    page.labels().stream().anyMatch(label -> label.text().matches("\\p{Sc}\\W?"));
            if (page.hasDigitKeys() && (titled || awaitsAmount)) {
                return BILL;
            }
            return titled || page.says(PaymentWords.CHECKOUT) || page.namesWayOfPaying() ? PRICES : NONE;
        }
        boolean ofPaying = titled || page.mentions(PaymentWords.CHECKOUT) || page.showsWayOfPaying();
        boolean putsOneSum = due.statesTotal()
                || due.addsUp()
                || due.featuresOneSum()
                || due.asksAboutPrice()
                || (ofPaying && !due.isCatalogue());
        if (putsOneSum && !reportsSuccess) {
            return BILL;
        }
        return ofPaying || page.labels().stream().anyMatch(MoneyLabel::isPriced) ? PRICES : FIGURES;
    }

    boolean isAtLeast(PaymentRisk other) {
        return compareTo(other) >= 0;
    }
}
