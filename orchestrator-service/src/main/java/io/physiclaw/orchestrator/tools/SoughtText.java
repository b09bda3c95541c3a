package io.physiclaw.orchestrator.tools;

import io.physiclaw.common.text.Labels;
import io.physiclaw.common.tool.Arguments;
import io.physiclaw.common.tool.Parameter;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.orchestrator.phone.ListingText;
import io.physiclaw.orchestrator.phone.RowSearch;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words that a caller names, matched against a reading in which case and spaces are unreliable. */
record SoughtText(String text) {
    static final Parameter<SoughtText> SOUGHT = parameter("text", "Whole words in a row's label, in any case.");

    /** Scripts without spaces have no word boundaries to respect. */
    private static final String WORD_CHARACTER = "[\\p{IsLatin}\\p{IsCyrillic}\\p{IsGreek}\\d]";

    private static final int LONGEST = 200;

    static Parameter<SoughtText> parameter(String name, String description) {
        return Parameter.text(name, LONGEST, description).map(SoughtText::new);
    }

    List<Element> rowsSaying(View view) {
        return RowSearch.rowsSaying(view, text);
    }

    /** Rows that hold this as whole words. */
    List<Element> rowsHolding(View view) {
        Pattern pattern = asWholeWords();
        return view.getElementsList().stream()
                .filter(row -> pattern.matcher(Labels.folded(row.getLabel())).find())
                .toList();
    }

    /** Where a row holds this as whole words, as far as the places of its characters are known. */
    List<LabelPart> placesIn(Element row) {
        String label = row.getLabel();
        // Folding may change a label's length, so each folded character remembers where it came from.
        var folded = new StringBuilder();
        List<Integer> origins = new ArrayList<>();
        for (int at = 0; at < label.length(); at = label.offsetByCodePoints(at, 1)) {
            String character = Labels.folded(Character.toString(label.codePointAt(at)));
            folded.append(character.isEmpty() ? " " : character);
            origins.addAll(Collections.nCopies(folded.length() - origins.size(), at));
        }
        return asWholeWords()
                .matcher(folded)
                .results()
                .filter(match -> match.end() > match.start())
                .flatMap(match -> LabelPart.between(
                        origins.get(match.start()), label.offsetByCodePoints(origins.get(match.end() - 1), 1), row)
                        .stream())
                .toList();
    }

    List<Element> listedRowsHolding(View view) {
        return rowsHolding(view).stream().filter(ListingText::isListed).toList();
    }

    private Pattern asWholeWords() {
        String letters = Labels.folded(text)
                .replaceAll("\\s", "")
                .codePoints()
                .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                .collect(Collectors.joining("\\s*"));
        String notInsideWord = "(?!(?<=%1$s)%1$s)".formatted(WORD_CHARACTER);
        return Pattern.compile(notInsideWord + letters + notInsideWord);
    }

    @Override
    public String toString() {
        return Arguments.quote(text);
    }
}
