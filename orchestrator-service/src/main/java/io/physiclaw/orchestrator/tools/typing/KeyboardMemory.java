package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Finds the keyboard on the screen, and remembers the last few so that their layers need be looked at only once. */
public final class KeyboardMemory {
    private static final ScreenBox SEARCHED = new ScreenBox(0, 0.4, 1, 1);

    /** Each kind of field has its own bottom row. */
    private static final int REMEMBERED = 8;

    private final Deque<KnownKeyboard> recent = new ArrayDeque<>();

    record Showing(KnownKeyboard keyboard, KeyboardLayer layer) {}

    /** @param tapper its latest frame shows the whole screen */
    synchronized Optional<Showing> find(KeyTapper tapper) {
        Optional<LayerKeys> letters = tapper.layerIn(SEARCHED).flatMap(LayerKeys::ofLetters);
        Optional<Showing> found = recent.stream()
                .filter(keyboard ->
                        letters.map(layerKeys -> mayHave(keyboard, layerKeys)).orElse(true))
                .flatMap(keyboard -> keyboard
                        .inClearView(tapper)
                        .filter(layer -> letters.map(layerKeys -> layerKeys.layer() == layer)
                                .orElse(!layer.hasLetters()))
                        .map(layer -> new Showing(keyboard, layer))
                        .stream())
                .findFirst()
                .or(() -> letters.map(layerKeys -> new Showing(new KnownKeyboard(layerKeys), layerKeys.layer())));
        found.ifPresent(showing -> {
            letters.ifPresent(showing.keyboard::learn);
            recent.remove(showing.keyboard);
            recent.addFirst(showing.keyboard);
            if (recent.size() > REMEMBERED) {
                recent.removeLast();
            }
        });
        return found;
    }

    /** The way off a layer of signs. */
    static Optional<TypingKey> keyToLetters(KeyTapper tapper) {
        return tapper.layerIn(SEARCHED)
                .map(keys ->
                        LayerKeys.of(keys, KeyboardLayer.SYMBOLS).switches().get(KeyboardLayer.Switch.TO_LETTERS));
    }

    private static boolean mayHave(KnownKeyboard keyboard, LayerKeys layerKeys) {
        return keyboard.layerKeys(layerKeys.layer())
                .filter(known -> known.covers(layerKeys) || layerKeys.covers(known))
                .isPresent();
    }
}
