package io.physiclaw.vision.text;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;

/** A phrase as it was read, with its glyphs' places in fractions of the screen's width. */
public record PlacedPhrase(LineReading reading, Element element) {
    public PlacedPhrase(LineReading reading, Box box) {
        this(
                reading,
                new Element(
                        Element.Kind.TEXT,
                        reading.text(),
                        box,
                        reading.confidence(),
                        reading.glyphs().stream().map(LineReading.Glyph::x).toList()));
    }

    public Box box() {
        return element.box();
    }
}
