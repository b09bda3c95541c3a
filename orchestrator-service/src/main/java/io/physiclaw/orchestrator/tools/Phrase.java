package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.listing.Listing;
import io.physiclaw.orchestrator.listing.RowSearch;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words that a caller names, matched against a reading in which case and spaces are unreliable. */
record Phrase(String text) {
    static final Parameter<Phrase> SOUGHT = Parameter.phrase("text", "Whole words in a row's label, in any case.");

    /** Scripts without spaces have no word boundaries to respect. */
    private static final String WORD_CHARACTER = "[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}\\d]";

    List<Element> rowsSaying(View view) {
        return RowSearch.rowsSaying(view, text);
    }

    /** Rows that hold this as whole words. */
    List<Element> rowsHolding(View view) {
        String letters = Labels.folded(text)
                .replaceAll("\\s", "")
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining("\\s*"));
        String notInsideWord = "(?!(?<=%1$s)%1$s)".formatted(WORD_CHARACTER);
        Pattern pattern = Pattern.compile(notInsideWord + letters + notInsideWord);
        return view.getElementsList().stream()
                .filter(row -> pattern.matcher(Labels.folded(row.getLabel())).find())
                .toList();
    }

    List<Element> listedRowsHolding(View view) {
        return rowsHolding(view).stream().filter(Listing::isListed).toList();
    }

    @Override
    public String toString() {
        return Arguments.quote(text);
    }
}
