package io.physiclaw.orchestrator.phone;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.Overlay;
import io.physiclaw.proto.vision.Screen;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A row of a view, with its label folded to lower case and to plain forms. */
public record ScreenRow(String text, ScreenBox box) {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{IsHan}{2}");

    /** Leaves out the status bar. */
    public static List<ScreenRow> of(View view) {
        return view.getElementsList().stream()
                .map(ScreenRow::of)
                .filter(row -> row.box.centre().y() > pageTop(view))
                .toList();
    }

    /** Those of them that hold a word. */
    public static List<ScreenRow> wordsIn(View view) {
        return of(view).stream().filter(ScreenRow::hasWord).toList();
    }

    /** Where the status bar ends, or usually does. */
    public static double pageTop(View view) {
        Screen screen = view.getScreen();
        return screen.hasStatusBar() ? screen.getStatusBar().getBottom() : PhoneProfile.STATUS_BAR_SHARE;
    }

    public static boolean isOnBanner(Element element, View view) {
        Overlay overlay = view.getScreen().getOverlay();
        return overlay.getKind() == Overlay.Kind.BANNER
                && ScreenBox.of(overlay.getBox())
                        .contains(ScreenBox.of(element.getBox()).centre());
    }

    /**
     * Groups rows into lines, and sorts each line.
     *
     * @param joins is given the first row of the last line, and the next row
     */
    public static List<List<Element>> inLines(
            Stream<Element> rows,
            ToDoubleFunction<Element> down,
            ToDoubleFunction<Element> across,
            BiPredicate<Element, Element> joins) {
        List<List<Element>> lines = new ArrayList<>();
        rows.sorted(Comparator.comparingDouble(down)).forEachOrdered(row -> {
            if (lines.isEmpty() || !joins.test(lines.get(lines.size() - 1).get(0), row)) {
                lines.add(new ArrayList<>());
            }
            lines.get(lines.size() - 1).add(row);
        });
        lines.forEach(line -> line.sort(Comparator.comparingDouble(across)));
        return lines;
    }

    public static ScreenRow of(Element element) {
        return new ScreenRow(Labels.folded(element.getLabel()), ScreenBox.of(element.getBox()));
    }

    public boolean has(Pattern words) {
        return words.matcher(text).find();
    }

    /** An icon or a key, read as a character, has none. */
    public boolean hasWord() {
        return has(WORD);
    }

    public boolean says(String words) {
        return Labels.sameLetters(text, words);
    }
}
