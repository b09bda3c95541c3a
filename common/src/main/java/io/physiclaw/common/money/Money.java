package io.physiclaw.common.money;

import io.physiclaw.common.Problem;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** @param currency its sign or else its code, in lower case, such as $, hk$ or chf */
public record Money(String currency, long cents) {
    private static final String NUMBER = "\\d(?:[\\d.,']|\\s(?=\\d{3}(?!\\d))){0,20}";
    private static final String SIGN = "(?:(?<![A-Za-z])[A-Z]{1,3}(?=\\$))?\\p{Sc}";
    private static final Pattern WRITTEN = Pattern.compile(
            "(?<before>(?<![A-Za-z])(?:%s)|%s)\\.?\\s*(?<first>%s)|(?<second>%3$s)\\s*(?<after>(?:%s)(?![A-Za-z])|%2$s)(?!\\s*\\d)"
                    .formatted(CurrencyUnit.spelt(true), SIGN, NUMBER, CurrencyUnit.spelt(false)));
    private static final Pattern DIGIT = Pattern.compile("\\p{Nd}");

    /** Groups of three, or India's of two, before an optional fraction. Anything else is a misreading. */
    private static final Pattern SOUND_NUMBER = Pattern.compile(
            "(?<whole>0|[1-9]\\d{0,8}|[1-9]\\d{0,2}(?<group>[.,'\\s])\\d{3}(?:\\k<group>\\d{3})?|[1-9]\\d?(?:,\\d\\d){1,2},\\d{3})"
                    + "(?:(?<mark>[.,])(?<fraction>\\d\\d?)[.,]?)?");

    /** A multiplier, an ellipsis, the rest of a range, or raised cents. */
    private static final Pattern GOES_ON = Pattern.compile(
            "\\s?([万萬千亿起만]|([kKmM]|mil|rb|jt)(?![A-Za-z])|\\.\\.|[-~–]\\s?\\d)|\\s\\d\\d(?![\\d:/%])|[+A-Za-z]\\d");

    /** A count that may have run into the number, or the start of a range. */
    private static final Pattern BEGAN_EARLIER = Pattern.compile("(\\d\\s?[-~–]\\s?|[x×])$");

    public Money {
        currency = CurrencyUnit.nameOf(currency);
    }

    /** An amount that the owner typed. */
    public static Money parse(String text) {
        return Stream.of(text, text.toUpperCase(Locale.ROOT))
                .map(typed -> WRITTEN.matcher(plain(typed).strip()))
                .filter(Matcher::matches)
                .findFirst()
                .flatMap(Money::of)
                .orElseThrow(() -> new Problem(
                        "Give the amount with its currency, such as '$20', '¥50' or '15 EUR'. In a shell, quote it."));
    }

    /** One entry for each amount in a text that a camera read, empty where it is in doubt. */
    public static List<Optional<Money>> allIn(String label) {
        List<Optional<Money>> amounts = new ArrayList<>();
        if (DIGIT.matcher(label).find()) {
            String text = plain(label);
            for (Matcher written = WRITTEN.matcher(text); written.find(); ) {
                boolean whole = !GOES_ON.matcher(text.substring(written.end())).lookingAt()
                        && !BEGAN_EARLIER
                                .matcher(text.substring(0, written.start()))
                                .find();
                amounts.add(whole ? of(written) : Optional.empty());
            }
        }
        return amounts;
    }

    public static String removedFrom(String label) {
        return DIGIT.matcher(label).find() ? WRITTEN.matcher(plain(label)).replaceAll(" ") : label;
    }

    public boolean isWithin(Money limit) {
        return currency.equals(limit.currency) && cents <= limit.cents;
    }

    @Override
    public String toString() {
        return currency.toUpperCase(Locale.ROOT) + BigDecimal.valueOf(cents, 2).toPlainString();
    }

    private static String plain(String text) {
        return DIGIT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll(
                        digit -> Integer.toString(Character.digit(digit.group().codePointAt(0), 10)))
                .replace('٫', '.')
                .replace('٬', ',')
                .replace('’', '\'');
    }

    private static Optional<Money> of(Matcher written) {
        boolean leads = written.group("before") != null;
        CurrencyUnit unit = CurrencyUnit.of(written.group(leads ? "before" : "after"));
        Matcher number = SOUND_NUMBER.matcher(written.group(leads ? "first" : "second"));
        if (!number.matches() || !isUsual(number, unit, leads)) {
            return Optional.empty();
        }
        var amount = new BigDecimal(number.group("whole").replaceAll("\\D", "") + "."
                + Objects.requireNonNullElse(number.group("fraction"), "0"));
        return Optional.of(new Money(unit.name(), amount.movePointRight(2).longValueExact()));
    }

    /** "$1,29" is a clipped $1,299, and "$1.299" the price of a litre. A unit that follows shows where a number ends. */
    private static boolean isUsual(Matcher number, CurrencyUnit unit, boolean leads) {
        String group = Objects.requireNonNullElse(number.group("group"), "");
        String mark = number.group("mark");
        if (leads && group.equals(" ") && !unit.isDecimalMark(",", true)) {
            return false;
        }
        if (mark == null) {
            return group.isEmpty() || !unit.isDecimalMark(group, leads);
        }
        // Chinese shops leave out a last zero.
        boolean complete = number.group("fraction").length() == 2 || unit.name().equals("¥");
        return !mark.equals(group) && (!leads || (complete && (!group.isEmpty() || unit.isDecimalMark(mark, true))));
    }
}
