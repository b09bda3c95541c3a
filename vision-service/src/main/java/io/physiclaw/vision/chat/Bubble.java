package io.physiclaw.vision.chat;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.layout.Colour;
import java.util.Optional;

/**
 * A paragraph that may be a message.
 *
 * @param written its text and its time
 * @param outline empty if the camera lost it, as it does that of a pale bubble on a pale page
 */
record Bubble(Paragraph words, Box written, Optional<Box> outline, Colour fill) {
    /** Anything wider is a card or a list's row. */
    static final double WIDEST = 0.9;

    Box box() {
        return outline.orElse(written);
    }

    /** How much more room it leaves on the right than on the left. */
    double leftness() {
        return 1 - box().right() - box().left();
    }

    double textStart() {
        return written.left();
    }
}
