package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Spot;
import java.util.Map;
import java.util.Optional;

/**
 * A keyboard or a number pad.
 *
 * @param area without the suggestions above the keys. A number pad's is only the grid that holds its digits.
 * @param keys the middle of each letter's or digit's key, in lower case
 */
public record KeyMap(Kind kind, Box area, Map<String, Spot> keys, Optional<Spot> enter) {
    public enum Kind {
        LETTERS,
        NUMBER_PAD,
        /** Symbols, another alphabet, or several letters to a key. No keys are given. */
        OTHER
    }

    static KeyMap other(Box area, Optional<Key> enter) {
        return new KeyMap(Kind.OTHER, area, Map.of(), enter.map(Key::centre));
    }
}
