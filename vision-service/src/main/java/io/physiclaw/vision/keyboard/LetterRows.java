package io.physiclaw.vision.keyboard;

import com.google.common.collect.Lists;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The three rows of a Latin keyboard. Nothing else on a screen has their letters in their order. */
record LetterRows(RowFit top, RowFit middle, RowFit bottom) {
    private static final List<List<String>> LAYOUTS = List.of(
            List.of("qwertyuiop", "asdfghjkl", "zxcvbnm"),
            List.of("qwertzuiop", "asdfghjkl", "yxcvbnm"),
            List.of("azertyuiop", "qsdfghjklm", "wxcvbn"));

    private static final int FEWEST_SEEN = 22;
    private static final double MOST_UNEVENNESS = 0.25;
    private static final String SHOW_CASE = "abdefghnqrt";

    /** Rows of hints may lie between them. */
    static Optional<LetterRows> among(List<KeyRow> rows) {
        List<LetterRows> fits = LAYOUTS.stream()
                .flatMap(layout ->
                        Lists.cartesianProduct(layout.stream()
                                        .map(letters -> fits(rows, letters))
                                        .toList())
                                .stream())
                .map(three -> new LetterRows(three.get(0), three.get(1), three.get(2)))
                .filter(LetterRows::isPlausible)
                .sorted(Comparator.comparingInt(letters -> -letters.seen()))
                .toList();
        // QWERTY and QWERTZ differ in two keys, which glare may hide.
        boolean tie = fits.size() > 1 && fits.get(0).seen() == fits.get(1).seen();
        return tie ? Optional.empty() : fits.stream().findFirst();
    }

    double rowPitch() {
        return (bottom.row().y() - top.row().y()) / 2;
    }

    boolean areCapitals() {
        int capitalsAhead = fits().flatMap(fit -> fit.seen().entrySet().stream())
                .filter(key -> SHOW_CASE.indexOf(key.getKey()) >= 0)
                .mapToInt(key -> Character.isUpperCase(key.getValue().label().charAt(0)) ? 1 : -1)
                .sum();
        return capitalsAhead > 0;
    }

    Map<Character, Key> keys() {
        boolean capitals = areCapitals();
        Map<Character, Key> keys = new HashMap<>();
        fits().forEach(fit -> Lists.charactersOf(fit.characters())
                .forEach(letter -> keys.put(capitals ? Character.toUpperCase(letter) : letter, fit.key(letter))));
        return keys;
    }

    private static List<RowFit> fits(List<KeyRow> rows, String letters) {
        return rows.stream().flatMap(row -> RowFit.of(row, letters).stream()).toList();
    }

    private boolean isPlausible() {
        return seen() >= FEWEST_SEEN
                && rowPitch() > 0
                && Math.abs((middle.row().y() - top.row().y()) / rowPitch() - 1) <= MOST_UNEVENNESS
                && fits().allMatch(fit -> Math.abs(fit.pitch() / top.pitch() - 1) <= MOST_UNEVENNESS);
    }

    private int seen() {
        return fits().mapToInt(RowFit::agreeing).sum();
    }

    private Stream<RowFit> fits() {
        return Stream.of(top, middle, bottom);
    }
}
