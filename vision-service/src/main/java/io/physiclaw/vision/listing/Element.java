package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Rotation;
import java.util.List;

/**
 * Something on the screen. Its id is its place in the listing. An icon's label may be empty.
 *
 * @param characterX where across the screen each code point of the label was seen, or empty if that is not known
 */
public record Element(Kind kind, String label, Box box, double confidence, List<Double> characterX) {
    public enum Kind {
        TEXT,
        ICON;

        public List<Element> among(List<Element> elements) {
            return elements.stream().filter(element -> element.kind == this).toList();
        }
    }

    public Element(Kind kind, String label, Box box, double confidence) {
        this(kind, label, box, confidence, List.of());
    }

    public Element(String text, Box box, double confidence) {
        this(Kind.TEXT, text, box, confidence);
    }

    public Element turnedBack(Rotation rotation) {
        return rotation == Rotation.NONE ? this : new Element(kind, label, rotation.undo(box), confidence);
    }

    public Element labelled(String name) {
        return new Element(kind, name, box, confidence);
    }
}
