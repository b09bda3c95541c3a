package io.physiclaw.orchestrator.screen;

import io.physiclaw.common.text.Labels;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.regex.Pattern;

/** A row of a view, with its label folded to lower case and to plain forms. */
public record Row(String text, ScreenBox box) {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}|\\p{IsHan}{2}");

    /** Leaves out the status bar. */
    public static List<Row> of(View view) {
        return view.getElementsList().stream()
                .map(Row::of)
                .filter(row -> row.box.centre().y() > PhoneProfile.STATUS_BAR_SHARE)
                .toList();
    }

    public static Row of(Element element) {
        return new Row(fold(element.getLabel()), ScreenBox.of(element.getBox()));
    }

    public static String fold(String text) {
        return Labels.folded(text).strip();
    }

    /** The letters and digits alone, since the reader is unsure of spaces and marks. */
    public static String squeeze(String text) {
        return fold(text).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    public boolean has(Pattern words) {
        return words.matcher(text).find();
    }

    /** An icon or a key, read as a character, has none. */
    public boolean hasWord() {
        return has(WORD);
    }

    public boolean says(String words) {
        return !squeeze(words).isEmpty() && squeeze(text).equals(squeeze(words));
    }

    public boolean sharesLineWith(Row other) {
        return Math.abs(box.centre().y() - other.box.centre().y()) < Math.max(box.height(), other.box.height()) / 2;
    }

    /** Across the screen. Negative if they overlap. */
    public double gapTo(Row other) {
        return Math.max(box.left() - other.box.right(), other.box.left() - box.right());
    }
}
