package io.physiclaw.orchestrator.tools.scrolling;

import io.physiclaw.common.text.Labels;
import io.physiclaw.proto.vision.Element;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The stretch of a list that two views share. Rows are paired by their places as well as their words, so a list may
 * repeat itself.
 *
 * @param shift how far the list moved in the way that it is read
 * @param shared the rows of the earlier view that the later one has too
 * @param unpaired how many rows of the stretch only one view has
 */
record ListOverlap(double shift, List<Element> shared, long unpaired) {
    // Lengths are in fractions of the screen.
    private static final double SAME_PLACE = 0.007;
    private static final double SAME_LANE = 0.02;

    /** Rows so near the end of the stretch may be cut off in one view. */
    private static final double FRINGE = 0.02;

    /** A phone takes the start of each drag for a tap that wanders. */
    private static final double SLOP = 0.015;

    private static final double MOST_MISREAD = 0.1;

    /** The one that the rows bear out best. */
    static Optional<ListOverlap> of(List<Element> before, List<Element> after, ScrollPane pane) {
        return fits(before, after, pane)
                .max(Comparator.comparingLong(ListOverlap::evidence).thenComparingDouble(ListOverlap::shift));
    }

    /** For a list that was free to follow the tip, which tells more than rows that repeat can. */
    static Optional<ListOverlap> afterDrag(double length, List<Element> before, List<Element> after, ScrollPane pane) {
        return fits(before, after, pane)
                .filter(fit -> fit.unpaired <= fit.shared.size() && Math.abs(fit.shift + SLOP - length) <= SLOP)
                .min(Comparator.comparingLong(ListOverlap::unpaired))
                .or(() -> of(before, after, pane));
    }

    /** Whether the words alone rule out any other shift. */
    boolean isCertain(List<Element> before, List<Element> after, ScrollPane pane) {
        return fits(before, after, pane)
                .noneMatch(fit -> Math.abs(fit.shift - shift) > 2 * SAME_PLACE && fit.evidence() >= evidence());
    }

    private static Stream<ListOverlap> fits(List<Element> before, List<Element> after, ScrollPane pane) {
        List<Element> went = withoutFrame(before, after, pane);
        List<Element> came = withoutFrame(after, before, pane);
        return went.stream()
                .flatMap(old -> came.stream()
                        .filter(row -> isSame(old, row, pane))
                        .map(row -> pane.along(old) - pane.along(row)))
                .filter(shift -> Math.abs(shift) > SAME_PLACE)
                .collect(Collectors.toMap(
                        shift -> Math.round(shift / SAME_PLACE * 4), shift -> shift, (one, other) -> one))
                .values()
                .stream()
                .map(shift -> at(shift, went, came, pane))
                .filter(fit -> fit.unpaired < 2L * fit.shared.size());
    }

    /** Rows that are all alike fit at many shifts, and prove no more than one does. */
    private long evidence() {
        return shared.stream().map(Element::getLabel).distinct().count() - 2 * unpaired;
    }

    /** A row that repeats may take the place of its like. */
    private static List<Element> withoutFrame(List<Element> rows, List<Element> other, ScrollPane pane) {
        return rows.stream()
                .filter(row -> !isIn(other, row, 0, pane)
                        || Stream.concat(rows.stream(), other.stream())
                                        .filter(each -> isSame(row, each, pane))
                                        .count()
                                > 2)
                .toList();
    }

    /** The rows that the other view does not have in the same place. */
    static List<Element> moving(List<Element> rows, List<Element> other, ScrollPane pane) {
        return rows.stream().filter(row -> !isIn(other, row, 0, pane)).toList();
    }

    static boolean isIn(List<Element> rows, Element row, double shift, ScrollPane pane) {
        return rows.stream()
                .anyMatch(other -> Math.abs(pane.along(row) - shift - pane.along(other)) <= SAME_PLACE
                        && isSame(row, other, pane));
    }

    /** Neighbours in a list often differ by one digit. */
    static boolean isSame(Element one, Element other, ScrollPane pane) {
        return Math.abs(pane.across(one) - pane.across(other)) <= SAME_LANE
                && digits(one).equals(digits(other))
                && Labels.alike(one.getLabel(), other.getLabel(), MOST_MISREAD);
    }

    private static ListOverlap at(double shift, List<Element> went, List<Element> came, ScrollPane pane) {
        List<Element> shared =
                went.stream().filter(row -> isIn(came, row, shift, pane)).toList();
        DoubleSummaryStatistics earlier = went.stream().mapToDouble(pane::along).summaryStatistics();
        DoubleSummaryStatistics later =
                came.stream().mapToDouble(row -> pane.along(row) + shift).summaryStatistics();
        double from = Math.max(earlier.getMin(), later.getMin()) + FRINGE;
        double to = Math.min(earlier.getMax(), later.getMax()) - FRINGE;
        long unpaired = Stream.concat(
                        went.stream().filter(row -> !shared.contains(row)).map(pane::along),
                        came.stream()
                                .filter(row -> !isIn(went, row, -shift, pane))
                                .map(row -> pane.along(row) + shift))
                .filter(place -> place > from && place < to)
                .count();
        return new ListOverlap(shift, shared, unpaired);
    }

    private static String digits(Element row) {
        return row.getLabel().replaceAll("\\D", "");
    }
}
