package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The keys that a Latin keyboard shows at one time.
 *
 * @param enter is no character, since it may send
 * @param area reaches from edge to edge, and half a row beyond the outer rows
 * @param rowPitch from one row to the next
 */
public record KeyLayer(
        Kind kind,
        Map<Character, Key> characters,
        Map<Switch, Key> switches,
        Optional<Key> enter,
        Box area,
        double rowPitch) {
    public enum Kind {
        LOWER,
        UPPER,
        SYMBOLS
    }

    /** The keys that change the layer. */
    public enum Switch {
        SHIFT,
        TO_SYMBOLS,
        PAGE,
        TO_LETTERS
    }

    KeyMap map() {
        if (kind == Kind.SYMBOLS) {
            return KeyMap.other(area, enter);
        }
        Map<String, Spot> keys = characters.entrySet().stream()
                .filter(key -> Character.isLetterOrDigit(key.getKey()))
                .collect(Collectors.toMap(
                        key -> String.valueOf(Character.toLowerCase(key.getKey())),
                        key -> key.getValue().centre()));
        return new KeyMap(KeyMap.Kind.LETTERS, area, keys, enter.map(Key::centre));
    }
}
