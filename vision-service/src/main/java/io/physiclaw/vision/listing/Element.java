package io.physiclaw.vision.listing;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Rotation;

/** Something on the screen. Its id is its place in the listing. An icon's label may be empty. */
public record Element(Kind kind, String label, Box box, double confidence) {
    public enum Kind {
        TEXT,
        ICON
    }

    public Element(String text, Box box, double confidence) {
        this(Kind.TEXT, text, box, confidence);
    }

    public Element turnedBack(Rotation rotation) {
        return new Element(kind, label, rotation.undo(box), confidence);
    }

    public Element labelled(String name) {
        return new Element(kind, name, box, confidence);
    }
}
