package io.physiclaw.orchestrator.tools.typing;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.ScreenRow;
import io.physiclaw.proto.vision.Element;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The text that one view has and another has not, in reading order. Lines are parted by a line feed, and the rows of
 * one line by a tab.
 */
record NewText(String text, List<Element> rows) {
    static NewText in(List<Element> view, List<Element> other) {
        Multiset<String> old = HashMultiset.create(Lists.transform(other, Element::getLabel));
        List<Element> fresh = new ArrayList<>();
        // Rows that stayed in place are the old ones, if a label shows twice.
        view.stream()
                .sorted(Comparator.comparing(row -> other.stream().noneMatch(same -> stayed(row, same))))
                .forEach(row -> {
                    if (!old.remove(row.getLabel())) {
                        fresh.add(row);
                    }
                });
        return of(fresh);
    }

    /** Without the buttons that stand beside a field of several lines. */
    NewText leftOf(double x) {
        return of(rows.stream().filter(row -> row.getBox().getLeft() < x).toList());
    }

    /** The ids of the rows that hold a stretch of the text. */
    List<Integer> idsBetween(int start, int end) {
        var separators = CharMatcher.anyOf("\t\n");
        return rows
                .subList(separators.countIn(text.substring(0, start)), separators.countIn(text.substring(0, end)) + 1)
                .stream()
                .map(Element::getId)
                .toList();
    }

    private static NewText of(List<Element> rows) {
        List<List<Element>> lines = ScreenRow.inLines(
                rows.stream(),
                row -> row.getBox().getTop(),
                row -> row.getBox().getLeft(),
                (first, row) -> ScreenBox.of(row.getBox()).centre().y()
                        <= first.getBox().getBottom());
        return new NewText(
                lines.stream()
                        .map(line -> line.stream()
                                .map(row -> LookAlikes.plain(row.getLabel()))
                                .collect(Collectors.joining("\t")))
                        .collect(Collectors.joining("\n")),
                lines.stream().flatMap(List::stream).toList());
    }

    private static boolean stayed(Element row, Element earlier) {
        return row.getLabel().equals(earlier.getLabel())
                && ScreenBox.of(row.getBox()).overlaps(ScreenBox.of(earlier.getBox()));
    }
}
