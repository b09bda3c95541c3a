package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.keyboard.KeyLayer.Kind;
import io.physiclaw.vision.keyboard.KeyLayer.Switch;
import io.physiclaw.vision.listing.Element;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Makes a layer's keys out of the legends that were read. */
public final class KeyLayers {
    private static final int FEWEST_SIGNS = 12;
    private static final double USUAL_ROW_PITCH = 0.068;
    private static final Pattern WORD = Pattern.compile(".{2,}");

    private KeyLayers() {}

    public static Optional<KeyLayer> among(List<Element> legends) {
        List<KeyRow> all = KeyRow.among(legends);
        return LetterRows.among(all)
                .flatMap(letters -> ofLetters(letters, all))
                .or(() -> all.stream()
                        .flatMap(last -> ofSymbols(last, all).stream())
                        .findFirst());
    }

    private static Optional<KeyLayer> ofLetters(LetterRows letters, List<KeyRow> all) {
        List<KeyRow> three = List.of(
                letters.top().row(), letters.middle().row(), letters.bottom().row());
        return KeyRows.around(three, all).map(rows -> {
            Map<Character, Key> characters = SymbolKeys.on(rows.rows());
            characters
                    .values()
                    .removeIf(sign -> letters.keys().values().stream().anyMatch(sign::isAt));
            characters.putAll(letters.keys());
            KeyRow last = rows.last();
            Map<Switch, Key> switches = new EnumMap<>(Switch.class);
            shift(letters.bottom(), last).ifPresent(key -> switches.put(Switch.SHIFT, key));
            last.labelled(KeyRows.TO_SYMBOLS).ifPresent(legend -> switches.put(Switch.TO_SYMBOLS, last.key(legend)));
            return layer(letters.areCapitals() ? Kind.UPPER : Kind.LOWER, characters, switches, rows);
        });
    }

    /** @param last may be the row with the key back to the letters */
    private static Optional<KeyLayer> ofSymbols(KeyRow last, List<KeyRow> all) {
        return last.labelled(KeyRows.TO_LETTERS)
                .flatMap(back -> threeAbove(last, all)
                        .flatMap(three -> KeyRows.around(three, all))
                        .filter(rows -> rows.last().equals(last))
                        .flatMap(rows -> ofSymbols(rows, last.key(back))));
    }

    private static Optional<KeyLayer> ofSymbols(KeyRows rows, Key back) {
        Map<Character, Key> characters = SymbolKeys.on(rows.rows());
        if (characters.size() < FEWEST_SIGNS) {
            return Optional.empty();
        }
        Map<Switch, Key> switches = new EnumMap<>(Map.of(Switch.TO_LETTERS, back));
        rows.lastButOne()
                .nearest(0, KeyRows.CORNER)
                .map(rows.lastButOne()::key)
                .filter(key -> characters.values().stream().noneMatch(key::isAt))
                .ifPresent(key -> switches.put(Switch.PAGE, key));
        return Optional.of(layer(Kind.SYMBOLS, characters, switches, rows));
    }

    private static Optional<List<KeyRow>> threeAbove(KeyRow last, List<KeyRow> all) {
        return KeyRows.next(last, -USUAL_ROW_PITCH, all).flatMap(third -> {
            double step = third.y() - last.y();
            return KeyRows.next(third, step, all)
                    .flatMap(second -> KeyRows.next(second, step, all).map(first -> List.of(first, second, third)));
        });
    }

    /** Its icon cannot be read, but it is always leftmost: beside the last letters, or else below them. */
    private static Optional<Key> shift(RowFit letters, KeyRow below) {
        return letters.row()
                .nearest(0, letters.firstX() - letters.pitch() / 2)
                .map(letters.row()::key)
                .or(() -> below.nearest(0, KeyRows.CORNER)
                        .filter(legend -> !WORD.matcher(legend.label()).matches())
                        .map(below::key));
    }

    private static KeyLayer layer(Kind kind, Map<Character, Key> characters, Map<Switch, Key> switches, KeyRows rows) {
        return new KeyLayer(kind, characters, switches, rows.enter(), rows.area(), rows.pitch());
    }
}
