package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The rows of one keyboard, from the top down to the space bar's.
 *
 * @param pitch from one row to the next
 */
record KeyRows(List<KeyRow> rows, double pitch) {
    static final Pattern TO_SYMBOLS = Pattern.compile("(?i).{0,2}[1l]23.{0,5}|[!1l]#[1l]|[1l]2#|sym");
    static final Pattern TO_LETTERS = Pattern.compile("(?i)abc");

    /** How near the screen's side a corner key lies. */
    static final double CORNER = 0.15;

    private static final Pattern ENTER = Pattern.compile("(?i)return|enter|go|send|search|done|next");

    /** In rows. Anything nearer is a hint on the same keys. */
    private static final double NARROWEST_GAP = 0.65;

    private static final double WIDEST_GAP = 1.7;

    /** A picture of a keyboard, in a tutorial, is narrower than this. */
    private static final double LEAST_SPAN = 0.7;

    /**
     * Adds the space bar's row below those of the characters. A further row above must be a known one, or it could be
     * the suggestions.
     */
    static Optional<KeyRows> around(List<KeyRow> three, List<KeyRow> all) {
        double pitch = (three.get(2).y() - three.get(0).y()) / 2;
        List<KeyRow> rows = new ArrayList<>(three);
        Optional<KeyRow> above = Optional.of(rows.remove(0));
        while (above.isPresent()) {
            rows.add(0, above.get());
            above = next(rows.get(0), -pitch, all)
                    .filter(row -> SymbolKeys.knownRow(row).isPresent());
        }
        return next(three.get(2), pitch, all)
                .filter(any -> rows.stream().anyMatch(row -> row.span() >= LEAST_SPAN))
                .map(last -> {
                    rows.add(last);
                    return new KeyRows(rows, pitch);
                });
    }

    /** @param step negative for the row above */
    static Optional<KeyRow> next(KeyRow from, double step, List<KeyRow> all) {
        return all.stream()
                .filter(row ->
                        (row.y() - from.y()) / step >= NARROWEST_GAP && (row.y() - from.y()) / step <= WIDEST_GAP)
                .min(Comparator.comparingDouble(row -> Math.abs(row.y() - from.y() - step)));
    }

    KeyRow last() {
        return rows.get(rows.size() - 1);
    }

    KeyRow lastButOne() {
        return rows.get(rows.size() - 2);
    }

    Box area() {
        return new Box(0, rows.get(0).y() - pitch / 2, 1, Math.min(1, last().y() + pitch / 2));
    }

    /** It says so, or on a phone's own keyboard has the corner opposite the layer key. */
    Optional<Key> enter() {
        KeyRow last = last();
        return last.labelled(ENTER)
                .or(() -> last.labelled(TO_SYMBOLS)
                        .or(() -> last.labelled(TO_LETTERS))
                        .flatMap(layerKey -> last.nearest(1, CORNER)))
                .map(last::key);
    }
}
