package io.physiclaw.simulator.ui;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.cff.CFFFont;
import org.apache.fontbox.ttf.OTFParser;
import org.apache.fontbox.ttf.OpenTypeFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Glyph outlines from a bundled font, since a headless JDK may be unable to load any through AWT. */
final class Typeface {
    static final Typeface TEXT = load("/fonts/NotoSansSC-subset.otf", new OTFParser());
    static final Typeface ICONS =
            load("/META-INF/resources/material/50/fonts/MaterialIcons-Regular.ttf", new TTFParser());

    /** For a size of 1, from the start of the baseline, with y running down. */
    record Glyph(Shape outline, double advance) {}

    private final TrueTypeFont font;
    private final Map<Integer, Glyph> glyphs = new HashMap<>();

    private Typeface(TrueTypeFont font) {
        this.font = font;
    }

    synchronized Glyph glyph(int codePoint) {
        return glyphs.computeIfAbsent(codePoint, this::read);
    }

    /** The font's own floats at mid-height, as Chinese sets it. */
    private Glyph ellipsis() {
        Glyph dot = read('.');
        var dots = new Path2D.Double();
        for (int i = 0; i < 3; i++) {
            dots.append(
                    AffineTransform.getTranslateInstance(i * dot.advance(), 0).createTransformedShape(dot.outline()),
                    false);
        }
        return new Glyph(dots, 3 * dot.advance());
    }

    private Glyph read(int codePoint) {
        if (codePoint == '…') {
            return ellipsis();
        }
        try {
            int id = font.getUnicodeCmapLookup().getGlyphId(codePoint);
            double unit = 1.0 / font.getUnitsPerEm();
            return new Glyph(
                    pathOf(id).createTransformedShape(AffineTransform.getScaleInstance(unit, -unit)),
                    font.getAdvanceWidth(id) * unit);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path2D pathOf(int glyphId) throws IOException {
        if (font instanceof OpenTypeFont openType) {
            CFFFont outlines = openType.getCFF().getFont();
            return outlines.getType2CharString(outlines.getCharset().getCIDForGID(glyphId))
                    .getPath();
        }
        return font.getGlyph().getGlyph(glyphId).getPath();
    }

    private static Typeface load(String resource, TTFParser parser) {
        try (InputStream file = Objects.requireNonNull(Typeface.class.getResourceAsStream(resource), resource)) {
            return new Typeface(parser.parse(new RandomAccessReadBuffer(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
