package io.physiclaw.orchestrator.tools.dial;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.phone.LabelPart;
import java.time.Month;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The value that a control shows or should show. "05" and "5 min" are the same number; other values are compared as text. */
record DialValue(String text) {
    static final Pattern NUMBER = Pattern.compile("(?:(?<![\\p{L}\\d])[-−])?\\d+(?:[.,]\\d+)*");

    private static final Pattern WITH_UNIT = Pattern.compile("\\p{Sc}?\\s*(" + NUMBER + ")[^\\d]*");
    private static final Pattern IN_THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");

    OptionalDouble number() {
        var match = WITH_UNIT.matcher(Labels.folded(text));
        if (!match.matches()) {
            return OptionalDouble.empty();
        }
        String digits = match.group(1).replace('−', '-');
        String plain = digits.replace(",", IN_THOUSANDS.matcher(digits).matches() ? "" : ".");
        return plain.indexOf('.') == plain.lastIndexOf('.')
                ? OptionalDouble.of(Double.parseDouble(plain))
                : OptionalDouble.empty();
    }

    /** Its place among its kind, where that can be told from the value alone. */
    OptionalDouble rank() {
        String letters = Labels.letters(text).toUpperCase(Locale.ROOT);
        return number().isPresent()
                ? number()
                : Stream.of(Month.values())
                        .filter(month -> letters.length() >= 3 && month.name().startsWith(letters))
                        .mapToDouble(Month::getValue)
                        .findFirst();
    }

    boolean isPercentage() {
        return number().isPresent() && Labels.folded(text).endsWith("%");
    }

    /** Where both give a unit it must agree: 5 PM is not 5 AM. */
    boolean isShownBy(LabelPart part) {
        if (number().isEmpty()) {
            return Labels.same(text, part.text());
        }
        String unit = unitOf(text);
        String shown = unitOf(part.row().getLabel());
        return number().equals(new DialValue(part.text()).number())
                && (shown.isEmpty() || shown.contains(unit) || unit.startsWith(shown));
    }

    /** Only a number is repeated, since the phone's own words must stay out of a result's first block. */
    static String quote(LabelPart part) {
        String place = "in element " + part.row().getId();
        return NUMBER.matcher(part.text()).matches() ? part.text() + ", " + place : "what is " + place;
    }

    private static String unitOf(String label) {
        return Labels.letters(NUMBER.matcher(label).replaceAll(""));
    }
}
