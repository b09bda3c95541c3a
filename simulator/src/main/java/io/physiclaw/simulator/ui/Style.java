package io.physiclaw.simulator.ui;

import java.awt.Color;

/** How a line of text is set within a box. It is always centred from top to bottom. */
public record Style(double size, Color color, double alignment) {
    public static final Color INK = new Color(0x111114);
    public static final Color FAINT_INK = new Color(0x6E6E73);
    public static final Color ACCENT = new Color(0x0A6CDB);
    public static final Color RULE = new Color(0xD5D5DA);
    public static final Color PANEL = new Color(0xE9E9ED);

    public static final Style BODY = new Style(17, INK, 0);
    public static final Style NOTE = new Style(14, FAINT_INK, 0);

    public Style sized(double newSize) {
        return new Style(newSize, color, alignment);
    }

    public Style in(Color newColor) {
        return new Style(size, newColor, alignment);
    }

    public Style centred() {
        return new Style(size, color, 0.5);
    }

    public Style flushRight() {
        return new Style(size, color, 1);
    }

    public double widthOf(String text) {
        return size
                * text.codePoints()
                        .mapToDouble(c -> Typeface.TEXT.glyph(c).advance())
                        .sum();
    }

    /** The text, cut short with an ellipsis if it is wider. */
    String fitted(String text, double width) {
        String fitted = text;
        for (int length = text.length() - 1; length > 0 && widthOf(fitted) > width; length--) {
            fitted = text.substring(0, length).stripTrailing() + "…";
        }
        return fitted;
    }
}
