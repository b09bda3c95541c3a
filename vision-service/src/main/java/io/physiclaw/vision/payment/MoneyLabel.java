package io.physiclaw.vision.payment;

import io.physiclaw.common.money.Money;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.words.Vocabulary;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A row of text, with what it says about money.
 *
 * @param words those that are no part of an amount
 * @param amounts each is empty if it is in doubt
 * @param hasFigure whether it has a number that is written like money but has no known unit, as when the reader has
 *     lost a sign that it does not know
 */
record MoneyLabel(
        String text,
        Box box,
        boolean sure,
        List<String> words,
        List<Optional<Money>> amounts,
        boolean hasFigure,
        Wording wording) {
    /** Below this, a reading is often what the reader makes of a script that it does not know. */
    private static final double SURE = 0.9;

    /** Cents or thousands, as in no date, time, version, percentage, phone number or address. */
    private static final Pattern FIGURE = Pattern.compile(
            "(?<![\\d.,:/-])(\\d{1,3}([.,]\\d{3}){1,2}([.,]\\d\\d?)?|(?<!\\d )\\d{1,3} \\d{3}(?! \\d)|\\d{1,6}[.,]\\d{2,8})(?![.,:/-]?\\d|\\s?%)|\\d\\s?P$|^[^\\p{Alnum}\\s(+#:.,)-]\\d{2,3}$");

    private static final Pattern MEASURE =
            Pattern.compile("(?i)\\d\\s?([kmg]i?b|k?m|mi|k?g|lbs?|oz|ft|m?l|[ap]m|s|k|k?cal|[km]?hz|mph|°.?)(?![a-z])");

    static MoneyLabel of(Element row) {
        String rest = Money.removedFrom(row.label());
        List<String> words = PaymentWords.IDIOMS.blankedIn(Vocabulary.wordsOf(rest));
        List<Optional<Money>> amounts = Money.allIn(row.label());
        return new MoneyLabel(
                row.label(),
                row.box(),
                row.confidence() >= SURE,
                words,
                amounts,
                FIGURE.matcher(rest).find() && !MEASURE.matcher(rest).find(),
                Wording.of(words, !amounts.isEmpty()));
    }

    MoneyLabel harmless() {
        return new MoneyLabel(text, box, sure, words, amounts, hasFigure, Wording.HARMLESS);
    }

    boolean isPriced() {
        return !amounts.isEmpty();
    }

    boolean hasSum() {
        return isPriced() || hasFigure;
    }

    boolean hasDigit() {
        return text.codePoints().anyMatch(Character::isDigit);
    }

    /** Short enough to be a control's, or a bill's. */
    boolean isShort() {
        return Wording.isShort(words);
    }

    /** With no more words than a price tag has. */
    boolean isBare() {
        return words.size() <= 2;
    }

    boolean isQuestion() {
        return text.matches(".*[?？]");
    }

    boolean mentions(Vocabulary vocabulary) {
        return vocabulary.occursIn(words);
    }
}
