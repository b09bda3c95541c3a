package io.physiclaw.orchestrator.typing;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** Finds the keyboard on the screen, and remembers the last few so that their layers need be looked at only once. */
public final class Keyboards {
    private static final ScreenBox SEARCHED = new ScreenBox(0, 0.4, 1, 1);

    /** Each kind of field has its own bottom row. */
    private static final int REMEMBERED = 8;

    private final Deque<Keyboard> recent = new ArrayDeque<>();

    record Showing(Keyboard keyboard, Layer layer) {}

    /** @param view shows the whole screen */
    synchronized Optional<Showing> find(Keyboarding view) {
        Optional<Face> letters = view.layerIn(SEARCHED).flatMap(Face::ofLetters);
        Optional<Showing> found = recent.stream()
                .filter(keyboard -> letters.map(face -> mayHave(keyboard, face)).orElse(true))
                .flatMap(keyboard -> keyboard
                        .inClearView(view)
                        .filter(layer ->
                                letters.map(face -> face.layer() == layer).orElse(!layer.hasLetters()))
                        .map(layer -> new Showing(keyboard, layer))
                        .stream())
                .findFirst()
                .or(() -> letters.map(face -> new Showing(new Keyboard(face), face.layer())));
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
    static Optional<Key> keyToLetters(Keyboarding view) {
        return view.layerIn(SEARCHED)
                .map(keys -> Face.of(keys, Layer.SYMBOLS).switches().get(Layer.Switch.TO_LETTERS));
    }

    private static boolean mayHave(Keyboard keyboard, Face face) {
        return keyboard.face(face.layer())
                .filter(known -> known.covers(face) || face.covers(known))
                .isPresent();
    }
}
