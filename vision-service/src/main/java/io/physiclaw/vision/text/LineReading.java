package io.physiclaw.vision.text;

import java.util.List;
import java.util.stream.Collectors;

/** What a picture of one line says. */
public record LineReading(List<Glyph> glyphs) {
    /** @param x where along the line it was seen */
    public record Glyph(String text, double x, double confidence) {}

    /** Spaces at the ends are left out. */
    public LineReading {
        int from = 0;
        int to = glyphs.size();
        while (from < to && glyphs.get(from).text().isBlank()) {
            from++;
        }
        while (from < to && glyphs.get(to - 1).text().isBlank()) {
            to--;
        }
        glyphs = List.copyOf(glyphs.subList(from, to));
    }

    public String text() {
        return glyphs.stream().map(Glyph::text).collect(Collectors.joining());
    }

    public double confidence() {
        return glyphs.stream().mapToDouble(Glyph::confidence).average().orElse(0);
    }

    /** Of the least sure glyph that is no space. */
    double leastConfidence() {
        return glyphs.stream()
                .filter(glyph -> !glyph.text().isBlank())
                .mapToDouble(Glyph::confidence)
                .min()
                .orElse(0);
    }

    /**
     * The round end of a field or a button is too pale to count as ink, but may be read as a bracket. This drops a lone
     * bracket that lies beside the ink.
     */
    LineReading withoutOutline(double inkLeft, double inkRight) {
        int last = glyphs.size() - 1;
        if (text().matches("[(（][^)）]+") && glyphs.get(0).x() < inkLeft) {
            return new LineReading(glyphs.subList(1, last + 1));
        }
        if (text().matches("[^(（]+[)）]") && glyphs.get(last).x() > inkRight) {
            return new LineReading(glyphs.subList(0, last));
        }
        return this;
    }

    /** For a picture that reached from there to there. */
    LineReading placed(double left, double right) {
        return new LineReading(glyphs.stream()
                .map(glyph -> new Glyph(glyph.text(), left + glyph.x() * (right - left), glyph.confidence()))
                .toList());
    }
}
