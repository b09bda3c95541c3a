package io.physiclaw.vision.chat;

import io.physiclaw.common.text.Labels;
import io.physiclaw.vision.image.Box;

/** @param size of its font, estimated from its box, which is tight on the glyphs */
record TextLine(String text, Box box, double size) {
    /** What a camera's blur adds to a box. */
    private static final double BLUR = 0.004;

    private static final double SHORTEST_MEASURED_EMS = 2;

    static TextLine of(String text, Box box) {
        double ems = text.codePoints().mapToDouble(TextLine::advance).sum();
        double size = ems >= SHORTEST_MEASURED_EMS ? box.width() / ems : (box.height() - BLUR) / heightInEms(text);
        return new TextLine(text.strip(), box, size);
    }

    int letterCount() {
        return Labels.letters(text).length();
    }

    boolean hasDigit() {
        return text.codePoints().anyMatch(Character::isDigit);
    }

    TextLine followedBy(TextLine next) {
        return new TextLine(
                text + " " + next.text, box.union(next.box), box.width() > next.box.width() ? size : next.size);
    }

    /** In ems, as phones' sans-serif fonts have it. */
    private static double advance(int glyph) {
        if (isSquare(glyph)) {
            return 1;
        }
        if (" iljI.,:;!'|".indexOf(glyph) >= 0) {
            return 0.25;
        }
        if ("ftr()-/".indexOf(glyph) >= 0) {
            return 0.34;
        }
        if ("mwMW@%".indexOf(glyph) >= 0) {
            return 0.83;
        }
        return Character.isUpperCase(glyph) ? 0.64 : 0.55;
    }

    private static double heightInEms(String text) {
        if (text.codePoints().anyMatch(TextLine::isSquare)) {
            return 0.92;
        }
        return (text.matches("[acegmnopqrsuvwxyz]+") ? 0.54 : 0.73) + (text.matches(".*[gjpqy].*") ? 0.2 : 0);
    }

    /** Chinese, Japanese or Korean. */
    private static boolean isSquare(int glyph) {
        return glyph >= 0x2E80;
    }
}
