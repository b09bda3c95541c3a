package io.physiclaw.vision.keyboard;

import io.physiclaw.common.text.Labels;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds a keyboard that has several letters to a key, as old telephones had. */
final class NineKeys {
    private static final List<List<String>> LAYOUTS = List.of(
            List.of("", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"),
            List.of("あ", "か", "さ", "た", "な", "は", "ま", "や", "ら"));

    private static final int FEWEST_SEEN = 6;

    private NineKeys() {}

    static Optional<KeyMap> among(List<Element> text) {
        return LAYOUTS.stream()
                .flatMap(layout -> gridOf(layout, text).stream())
                .findFirst()
                .map(grid -> KeyMap.other(
                        new Box(0, grid.area().top(), 1, grid.area().bottom()), Optional.empty()));
    }

    private static Optional<KeyGrid> gridOf(List<String> layout, List<Element> text) {
        List<Element> seen = text.stream()
                .map(line -> line.labelled(Labels.letters(line.label()).replaceFirst("^\\d", "")))
                .filter(line -> !line.label().isEmpty() && layout.contains(line.label()))
                .toList();
        return KeyGrid.through(seen, 3, 4)
                .filter(grid -> IntStream.range(0, layout.size())
                                .filter(cell -> grid.labelIn(cell, seen)
                                        .filter(line -> line.label().equals(layout.get(cell)))
                                        .isPresent())
                                .count()
                        >= FEWEST_SEEN)
                .findFirst();
    }
}
