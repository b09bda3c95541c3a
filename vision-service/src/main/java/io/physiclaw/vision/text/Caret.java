package io.physiclaw.vision.text;

import com.google.common.collect.Lists;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Span;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;

/**
 * Tells a text cursor at an end of a phrase from a letter. It is a thin bar as high as the whole line, so it passes
 * both the tops of the letters and the line that they stand on, which l, I and 1 do not.
 */
final class Caret {
    /** Of the height of the phrase's ink. */
    private static final double HEADROOM = 0.5;

    private static final double FROM_END = 0.25;
    private static final double CORE = 0.2;

    /** Of the bar's height. */
    private static final double WIDEST = 0.2;

    private static final double WIDEST_ALONE = 0.15;
    private static final double LOWEST_LETTERS = 0.3;
    private static final double ABOVE_LETTERS = 0.05;
    private static final double BELOW_BASELINE = 0.11;
    private static final double TALLEST_LETTERS = 0.88;
    private static final double NARROWEST_WORDS = 0.25;

    /** Of the screen's width. */
    private static final double LOWEST_ALONE = 0.04;

    /** Of the strongest ink of the same kind. */
    private static final double EDGE = 0.5;

    private static final double FAINTEST_LEVELS = 14;

    /** Between the channels in which a bar differs most and least from its paper. */
    private static final double COLOURED_LEVELS = 30;

    /** What the recogniser makes of a bar. */
    private static final String BARS = "lI1|!iJ丨/";

    private static final Pattern ON_THE_LINE = Pattern.compile("[\\p{L}\\d&&[^xX]]");
    private static final int BLUR_PX = 5;
    private static final double SURE = 0.95;

    private record Bar(Span columns, Span rows) {}

    private final Phrase phrase;
    private final Rect area;
    private final float[] colours;
    private final float[] paper = new float[3];
    private final int middle;
    private final int screenWidth;

    private Caret(Mat screen, Phrase phrase) {
        this.phrase = phrase;
        screenWidth = screen.cols();
        Rect ink = phrase.ink();
        area = Pixels.grown(ink, (int) (HEADROOM * ink.height), screen);
        middle = ink.y + ink.height / 2 - area.y;
        try (var mats = new Mats()) {
            colours = Pixels.values(mats.own(screen.submat(area)));
        }
        for (int channel = 0; channel < paper.length; channel++) {
            var samples = new float[(int) area.area() / 7 + 1];
            for (int at = 0; at < samples.length; at++) {
                samples[at] = colours[Math.min(7 * at, (int) area.area() - 1) * 3 + channel];
            }
            Arrays.sort(samples);
            paper[channel] = samples[samples.length / 2];
        }
    }

    /** What is left of the phrase without a cursor. It is empty if the cursor stood alone. */
    static Optional<Phrase> takenFrom(Phrase phrase, LineReading reading, Mat screen) {
        List<LineReading.Glyph> glyphs = reading.glyphs();
        if (glyphs.size() == 1 && BARS.contains(reading.text())) {
            return new Caret(screen, phrase).standsAlone() ? Optional.empty() : Optional.of(phrase);
        }
        return Optional.of(atEnd(phrase, Lists.reverse(glyphs), screen, false)
                .or(() -> atEnd(phrase, glyphs, screen, true))
                .orElse(phrase));
    }

    /**
     * A cursor that touches a letter makes that doubtful. Only letters and digits show where the line is: the 1 of +1
     * passes its sign at both ends. So does a j.
     *
     * @param glyphs from that end inward
     */
    private static Optional<Phrase> atEnd(Phrase phrase, List<LineReading.Glyph> glyphs, Mat screen, boolean start) {
        if (glyphs.stream()
                        .skip(1)
                        .noneMatch(glyph -> ON_THE_LINE.matcher(glyph.text()).matches())
                || glyphs.get(0).text().equals("j")
                || !(BARS.contains(glyphs.get(0).text()) || glyphs.get(0).confidence() < SURE)) {
            return Optional.empty();
        }
        var caret = new Caret(screen, phrase);
        return caret.barAt(start).flatMap(bar -> caret.without(bar, start));
    }

    /** With no letters to compare it with, it is known by its colour, and from a 1 by having no flag. */
    private boolean standsAlone() {
        return barAt(false)
                .filter(bar -> bar.rows.length() >= LOWEST_ALONE * screenWidth)
                .filter(bar -> bar.columns.length() <= WIDEST_ALONE * bar.rows.length())
                .filter(bar -> phrase.ink().width <= bar.columns.length() + BLUR_PX && isColoured(bar))
                .isPresent();
    }

    private Optional<Bar> barAt(boolean start) {
        Rect ink = phrase.ink();
        int end = ink.x - area.x + (start ? 0 : ink.width);
        int reach = (int) (FROM_END * ink.height) + 1;
        return IntStream.range(Math.max(0, end - reach), Math.min(area.width, end + reach))
                .boxed()
                .filter(x -> level(x) >= FAINTEST_LEVELS)
                .max(Comparator.comparingDouble(x ->
                        level(x) * Math.pow(strokeAt(x, level(x)).length(), 3)))
                .map(this::barThrough)
                .filter(bar -> bar.columns.length() <= WIDEST * bar.rows.length());
    }

    private Bar barThrough(int x) {
        double level = level(x);
        Span rows = strokeAt(x, level);
        int from = x;
        int to = x + 1;
        while (from > 0 && strokeAt(from - 1, level).length() >= TALLEST_LETTERS * rows.length()) {
            from--;
        }
        while (to < area.width && strokeAt(to, level).length() >= TALLEST_LETTERS * rows.length()) {
            to++;
        }
        return new Bar(new Span(from, to), rows);
    }

    private Optional<Phrase> without(Bar bar, boolean atStart) {
        int inkFrom = phrase.ink().x - area.x;
        Span words = atStart
                ? new Span(bar.columns.to() + 1, inkFrom + phrase.ink().width)
                : new Span(inkFrom, bar.columns.from() - 1);
        int height = bar.rows.length();
        if (words.length() < NARROWEST_WORDS * height) {
            return Optional.empty();
        }
        var most = new double[area.height];
        var sums = new double[area.height];
        for (int y = 0; y < area.height; y++) {
            for (int x = words.from() + 1; x < words.to() - 1; x++) {
                most[y] = Math.max(most[y], ink(x, y));
                sums[y] += ink(x, y);
            }
        }
        Span letters = around(most);
        int baseline = around(sums).to();
        boolean passes = letters.from() - bar.rows.from() >= ABOVE_LETTERS * height
                && bar.rows.to() - baseline >= BELOW_BASELINE * height
                && bar.rows.to() >= letters.to() - 1
                && letters.length() >= LOWEST_LETTERS * height
                && letters.length() <= TALLEST_LETTERS * height;
        if (!passes) {
            return Optional.empty();
        }
        Rect crop = phrase.crop();
        return Optional.of(new Phrase(
                new Rect(area.x + words.from(), area.y + letters.from(), words.length(), letters.length()),
                new Rect(
                        new Point(atStart ? area.x + words.from() : crop.x, crop.y),
                        new Point(atStart ? crop.br().x : area.x + words.to(), crop.br().y))));
    }

    private boolean isColoured(Bar bar) {
        int x = bar.columns.middle();
        var difference = IntStream.range(0, paper.length)
                .mapToDouble(channel -> IntStream.range(bar.rows.from(), bar.rows.to())
                        .mapToDouble(y -> colours[(y * area.width + x) * 3 + channel] - paper[channel])
                        .average()
                        .orElse(0))
                .summaryStatistics();
        return difference.getMax() - difference.getMin() >= COLOURED_LEVELS;
    }

    /** The rows that hold ink, from the first to the last within the phrase's own. */
    private Span around(double[] profile) {
        int top = phrase.ink().y - area.y;
        double[] own = Arrays.copyOfRange(profile, top, top + phrase.ink().height);
        double least = Arrays.stream(profile).min().orElse(0);
        double level = least + EDGE * (Arrays.stream(own).max().orElse(0) - least);
        var rows = IntStream.range(0, own.length).filter(y -> own[y] >= level).summaryStatistics();
        return new Span(top + rows.getMin(), top + rows.getMax() + 1);
    }

    /** How bold a column is in the middle of the line. */
    private double level(int x) {
        int reach = (int) (CORE * phrase.ink().height);
        return IntStream.rangeClosed(middle - reach, middle + reach)
                .mapToDouble(y -> ink(x, y))
                .average()
                .orElse(0);
    }

    private Span strokeAt(int x, double level) {
        int from = middle;
        int to = middle;
        while (from > 0 && ink(x, from - 1) >= EDGE * level) {
            from--;
        }
        while (to < area.height && ink(x, to) >= EDGE * level) {
            to++;
        }
        return new Span(from, to);
    }

    private double ink(int x, int y) {
        int at = (y * area.width + x) * 3;
        return (Math.abs(colours[at] - paper[0])
                        + Math.abs(colours[at + 1] - paper[1])
                        + Math.abs(colours[at + 2] - paper[2]))
                / 3;
    }
}
