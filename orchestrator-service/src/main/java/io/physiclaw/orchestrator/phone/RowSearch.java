package io.physiclaw.orchestrator.phone;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.stream.Stream;

/** Finds a view's rows by their labels. */
public final class RowSearch {
    private static final double IN_PLACE = 0.01;

    private RowSearch() {}

    /** Rows that say this and nothing more. Only those are safe to touch: "Pay" is also in "Don't pay". */
    public static List<Element> rowsSaying(View view, String text) {
        return saying(view.getElementsList(), text);
    }

    /** What a gesture aimed by that label means: listed words, or else a listed icon, or else a key or the like. */
    public static List<Element> targetsSaying(View view, String text) {
        List<Element> words = rowsSaying(view, text);
        List<Element> icons = text.isBlank() ? List.of() : saying(view.getIconsList(), text);
        return Stream.of(
                        words.stream().filter(ListingText::isListed),
                        icons.stream().filter(ListingText::isListed),
                        words.stream().filter(Element::getFolded),
                        icons.stream().filter(Element::getFolded))
                .map(Stream::toList)
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether another view has this row's label in the same place. */
    public static boolean isInPlace(Element row, View other) {
        return rowsSaying(other, row.getLabel()).stream()
                .anyMatch(same -> Math.abs(same.getBox().getTop() - row.getBox().getTop()) < IN_PLACE
                        && Math.abs(same.getBox().getLeft() - row.getBox().getLeft()) < IN_PLACE);
    }

    private static List<Element> saying(List<Element> rows, String text) {
        return rows.stream().filter(row -> Labels.same(row.getLabel(), text)).toList();
    }
}
