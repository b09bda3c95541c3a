package io.physiclaw.orchestrator.tools;

import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words that a caller names, matched against a reading in which case and spaces are unreliable. */
record Phrase(String text) {
    static final Parameter<Phrase> SOUGHT = Parameter.phrase("text", "Whole words in a row's label, in any case.");

    /** What the reader makes of a chevron, a bullet or an ellipsis beside a label. */
    private static final Pattern ORNAMENTS = Pattern.compile("^[<>‹›•·]+|[<>‹›•·.:]+$");

    /** Scripts without spaces have no word boundaries to respect. */
    private static final String WORD_CHARACTER = "[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}\\d]";

    /** Rows that say this and nothing more. Only those are safe to touch: "Pay" is also in "Don't pay". */
    List<Element> rowsSaying(View view) {
        return rows(view, label -> bare(label).equals(bare(text)));
    }

    /** Rows that hold this as whole words. */
    List<Element> rowsHolding(View view) {
        String letters = folded(text)
                .replaceAll("\\s", "")
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining("\\s*"));
        String notInsideWord = "(?!(?<=%1$s)%1$s)".formatted(WORD_CHARACTER);
        Pattern pattern = Pattern.compile(notInsideWord + letters + notInsideWord);
        return rows(view, label -> pattern.matcher(folded(label)).find());
    }

    @Override
    public String toString() {
        return Arguments.quote(text);
    }

    private static List<Element> rows(View view, Predicate<String> label) {
        return view.getElementsList().stream()
                .filter(row -> label.test(row.getLabel()))
                .toList();
    }

    private static String folded(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'');
    }

    private static String bare(String text) {
        String joined = folded(text).replaceAll("\\s", "");
        String stripped = ORNAMENTS.matcher(joined).replaceAll("");
        return stripped.isEmpty() ? joined : stripped;
    }
}
