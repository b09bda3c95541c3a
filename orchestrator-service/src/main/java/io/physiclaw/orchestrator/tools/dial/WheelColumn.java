package io.physiclaw.orchestrator.tools.dial;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.LabelPart;
import io.physiclaw.proto.vision.Element;
import io.physiclaw.proto.vision.View;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a wheel's values pass on the screen.
 *
 * @param slot where the chosen one stands
 * @param cell what part of a row is one value, since the reader may join neighbouring wheels
 * @param pitch from one value to the next, down the screen
 */
record WheelColumn(ScreenBox slot, Pattern cell, double pitch) {
    private static final Pattern ROW = Pattern.compile(".+");
    private static final Pattern WORD = Pattern.compile("\\S+");
    private static final double WIDEST_PITCH = 0.09;
    private static final double FINGER_REACH = 0.03;
    private static final int MOST_VALUES_EACH_WAY = 3;

    /** Empty unless the target is on a value that has another above or below it. */
    static Optional<WheelColumn> at(ScreenBox target, DialValue wanted, View view) {
        Pattern cell = wanted.number().isPresent() ? DialValue.NUMBER : isPartOfRow(target, view) ? WORD : ROW;
        double y = target.centre().y();
        return cellsIn(view, cell)
                .filter(part -> Math.abs(part.box().centre().y() - y)
                        < Math.max(part.box().height(), 0.015))
                .filter(part -> gapAcross(part.box(), target) < FINGER_REACH)
                .min(Comparator.comparingDouble(part ->
                        Math.abs(part.box().centre().x() - target.centre().x())))
                .map(LabelPart::box)
                .flatMap(slot -> pitchAround(slot, cell, view).stream()
                        .mapToObj(pitch -> new WheelColumn(slot, cell, pitch))
                        .findFirst());
    }

    /** Those that were read, by how many places below the slot they stand. */
    NavigableMap<Integer, LabelPart> valuesIn(View view) {
        List<LabelPart> passing = cellsIn(view, cell)
                .filter(part -> isAcross(part.box(), slot))
                .sorted(Comparator.comparingDouble(part -> Math.abs(below(part))))
                .toList();
        NavigableMap<Integer, LabelPart> values = new TreeMap<>();
        for (LabelPart part : passing) {
            int side = below(part) > 0 ? 1 : -1;
            int inner =
                    values.isEmpty() ? 0 : side > 0 ? Math.max(0, values.lastKey()) : Math.min(0, values.firstKey());
            double gap = Math.abs(below(part) - (inner == 0 ? 0 : below(values.getOrDefault(inner, part))));
            // A drum's values crowd together towards its edge.
            int place = inner + side * (int) (gap / pitch + 0.6);
            if (Math.abs(place) <= MOST_VALUES_EACH_WAY) {
                values.merge(place, part, this::nearerTheMiddle);
            }
        }
        return values;
    }

    /** The words that a turning wheel leaves where they are. */
    List<Element> surroundingsIn(View view) {
        return rowsOf(view)
                .filter(row -> !isAcross(ScreenBox.of(row.getBox()), slot)
                        || Math.abs(below(LabelPart.whole(row))) > (MOST_VALUES_EACH_WAY + 1) * pitch)
                .toList();
    }

    private double below(LabelPart part) {
        return part.box().centre().y() - slot.centre().y();
    }

    private LabelPart nearerTheMiddle(LabelPart one, LabelPart other) {
        double middle = slot.centre().x();
        return Math.abs(one.box().centre().x() - middle)
                        <= Math.abs(other.box().centre().x() - middle)
                ? one
                : other;
    }

    private static OptionalDouble pitchAround(ScreenBox slot, Pattern cell, View view) {
        return cellsIn(view, cell)
                .filter(part -> isAcross(part.box(), slot))
                .mapToDouble(
                        part -> Math.abs(part.box().centre().y() - slot.centre().y()))
                .filter(gap -> gap > slot.height() && gap < WIDEST_PITCH)
                .min();
    }

    private static boolean isPartOfRow(ScreenBox target, View view) {
        return rowsOf(view)
                .filter(row -> !LabelPart.whole(row).box().equals(target))
                .flatMap(row -> LabelPart.matching(WORD, row).stream())
                .anyMatch(word -> word.box().equals(target));
    }

    private static Stream<LabelPart> cellsIn(View view, Pattern cell) {
        return rowsOf(view).flatMap(row -> LabelPart.matching(cell, row).stream());
    }

    private static Stream<Element> rowsOf(View view) {
        return view.getElementsList().stream().filter(row -> !row.getCovered());
    }

    private static boolean isAcross(ScreenBox one, ScreenBox other) {
        return gapAcross(one, other) < 0.005;
    }

    private static double gapAcross(ScreenBox one, ScreenBox other) {
        return Math.max(one.left() - other.right(), other.left() - one.right());
    }
}
