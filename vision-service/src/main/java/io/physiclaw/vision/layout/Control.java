package io.physiclaw.vision.layout;

import static java.util.stream.Collectors.joining;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.listing.Element;
import java.util.List;
import java.util.Optional;

/** A button or a field that has an outline or a fill, with all of its extent. */
public record Control(Kind kind, String label, Box box) {
    // Heights are in widths of the screen.
    private static final double LOWEST = 0.055;
    private static final double TALLEST = 0.22;
    private static final double NARROWEST_FIELD = 0.35;

    /** A wider one is a row of a list, or a bar. */
    private static final double WIDEST_FIELD = 0.98;

    private static final double OFF_CENTRE = 0.12;
    private static final double BARS_START = 0.8;

    public enum Kind {
        BUTTON,
        FIELD
    }

    /** A button's label is centred, and a field's text starts at its left. */
    static Optional<Control> on(Surface surface, Layout layout) {
        Box box = surface.box();
        List<Element> text = layout.textIn(box);
        double height = box.height() / layout.aspect();
        if (text.isEmpty() || text.size() > 2 || height < LOWEST || height > TALLEST) {
            return Optional.empty();
        }
        String label = text.stream().map(Element::label).collect(joining(" "));
        Box words = text.stream().map(Element::box).reduce(Box::union).orElseThrow();
        double offset = (words.centre().x() - box.centre().x()) / box.width();
        if (Math.abs(offset) <= OFF_CENTRE && (box.width() <= WIDEST_FIELD || box.top() > BARS_START)) {
            return Optional.of(new Control(Kind.BUTTON, label, box));
        }
        return offset < 0 && box.width() >= NARROWEST_FIELD && box.width() <= WIDEST_FIELD && text.size() == 1
                ? Optional.of(new Control(Kind.FIELD, label, box))
                : Optional.empty();
    }
}
