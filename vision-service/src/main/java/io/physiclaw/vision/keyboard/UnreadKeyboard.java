package io.physiclaw.vision.keyboard;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Knows a keyboard of any alphabet by its build: rows of lone glyphs, more to a row than a calendar has, above a space
 * bar near the bottom of the screen.
 */
final class UnreadKeyboard {
    private static final int FEWEST_IN_FULL_ROW = 8;
    private static final int FEWEST_IN_THIRD_ROW = 6;
    private static final double WIDEST_KEY = 0.115;
    private static final double WIDEST_GLYPH = 0.075;
    private static final double HIGHEST_SPACE_BAR = 0.78;
    private static final double HALF_SPACE_BAR = 0.12;
    private static final double WIDEST_ROW_PITCH = 0.11;

    /** Of a key. */
    private static final double MOST_UNEVENNESS = 0.25;

    /** A screen's lines lack some of the keys, and run others together. */
    private static final int FEWEST_SEEN_IN_ROW = 4;

    private static final int LONGEST_LONE_GLYPH = 2;

    private UnreadKeyboard() {}

    /**
     * Whether a screen's lines make it worth reading key by key. Lone glyphs must stand as close as keys do: in a row
     * that is longer than a week, or in two rows that are not of numbers.
     */
    static boolean isSuggestedBy(List<Element> text) {
        List<KeyRow> rows =
                KeyRow.among(text.stream()
                                .filter(line -> line.label().length() <= LONGEST_LONE_GLYPH)
                                .toList())
                        .stream()
                        .filter(row -> glyphs(row).size() >= FEWEST_SEEN_IN_ROW)
                        .filter(row -> steps(glyphs(row)).stream()
                                        .filter(step -> step <= WIDEST_KEY)
                                        .count()
                                >= 2)
                        .toList();
        return rows.stream().anyMatch(row -> glyphs(row).size() >= FEWEST_IN_FULL_ROW)
                || rows.stream().filter(row -> !isOfNumbers(row)).count() >= 2;
    }

    static Optional<KeyMap> among(List<Element> legends) {
        List<KeyRow> all = KeyRow.among(legends);
        List<KeyRow> full = all.stream().filter(UnreadKeyboard::isFull).toList();
        return IntStream.range(1, full.size())
                .mapToObj(second -> from(full.get(second - 1), full.get(second), all))
                .flatMap(Optional::stream)
                .findFirst()
                .map(rows -> KeyMap.other(rows.area(), rows.enter()));
    }

    private static Optional<KeyRows> from(KeyRow first, KeyRow second, List<KeyRow> all) {
        return KeyRows.next(second, second.y() - first.y(), all)
                .filter(third -> glyphs(third).size() >= FEWEST_IN_THIRD_ROW)
                .flatMap(third -> KeyRows.around(List.of(first, second, third), all))
                .filter(rows -> rows.pitch() <= WIDEST_ROW_PITCH && hasSpaceBar(rows.last()));
    }

    private static boolean isFull(KeyRow row) {
        List<Double> places = glyphs(row);
        if (places.size() < FEWEST_IN_FULL_ROW) {
            return false;
        }
        List<Double> steps = steps(places);
        double pitch = Quantiles.median().compute(steps);
        long even = steps.stream()
                .filter(step -> Math.abs(step / pitch - 1) <= MOST_UNEVENNESS)
                .count();
        return pitch <= WIDEST_KEY && even >= FEWEST_IN_FULL_ROW - 2;
    }

    /** It may bear one sign, or a word. */
    private static boolean hasSpaceBar(KeyRow row) {
        return row.y() >= HIGHEST_SPACE_BAR
                && row.span() >= 1 - 2 * KeyRows.CORNER
                && glyphs(row).stream()
                                .filter(x -> Math.abs(x - 0.5) <= HALF_SPACE_BAR)
                                .count()
                        <= 1;
    }

    private static boolean isOfNumbers(KeyRow row) {
        long numbers = row.legends().stream()
                .filter(legend -> legend.label().chars().allMatch(Character::isDigit))
                .count();
        return 2 * numbers > row.legends().size();
    }

    private static List<Double> steps(List<Double> places) {
        return IntStream.range(1, places.size())
                .mapToObj(key -> places.get(key) - places.get(key - 1))
                .toList();
    }

    private static List<Double> glyphs(KeyRow row) {
        return row.legends().stream()
                .filter(legend -> legend.box().width() <= WIDEST_GLYPH)
                .map(KeyRow::x)
                .toList();
    }
}
