package io.physiclaw.vision.slider;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.opencv.core.Rect;
import org.opencv.core.Size;

/** One row of a picture, taken as a slider's track. Lengths are in pixels, which are about points. */
final class Scanline {
    /** A knob and its shadow lie within this of the track. */
    static final int REACH = 18;

    private static final int[] BACKGROUND_OFFSETS = {-18, -16, -13, -10, 10, 13, 16, 18};
    private static final int LEAST_CONTRAST = 9;
    private static final int SHORTEST_BAR = 36;
    private static final int SHORTEST_TRACK = 72;
    private static final int WIDEST_TICK = 6;
    private static final int NARROWEST_KNOB = 8;
    private static final int WIDEST_KNOB = 56;
    /** The filled part of a track may be a little thicker than the rest. */
    private static final int THICKNESS_SPREAD = 3;

    private record Parts(Span track, Span knob, boolean knobAtEnd) {}

    private final byte[] pixels;
    private final int width;
    private final int y;
    private final int[] above;
    private final int[] below;

    /** @param pixels three bytes each, row by row */
    Scanline(byte[] pixels, int width, int y) {
        this.pixels = pixels;
        this.width = width;
        this.y = y;
        above = new int[width];
        below = new int[width];
        for (int x = 0; x < width; x++) {
            int paper = backgroundRowAt(x);
            int contrast = difference(x, y, paper);
            if (contrast >= LEAST_CONTRAST) {
                double ink = Math.max(LEAST_CONTRAST, 0.4 * contrast);
                above[x] = inkedRows(x, -1, paper, ink);
                below[x] = inkedRows(x, 1, paper, ink);
            }
        }
    }

    /** The row through the middle of the longest bar that this one meets. */
    Optional<Scanline> centred() {
        return longestBar()
                .map(Span::middle)
                .map(x -> y + (below[x] - above[x]) / 2)
                .filter(row -> row >= REACH && row < pixels.length / 3 / width - REACH)
                .map(row -> new Scanline(pixels, width, row));
    }

    Optional<Slider> slider(Size picture) {
        return longestBar().flatMap(bar -> {
            int thickness = thicknessAt(bar.middle());
            List<Span> pieces = runs(thickness - THICKNESS_SPREAD, thickness + THICKNESS_SPREAD);
            Span main = pieces.stream()
                    .filter(piece -> piece.from() < bar.to() && piece.to() > bar.from())
                    .findFirst()
                    .orElse(bar);
            List<Parts> readings = Stream.of(-1, 1)
                    .flatMap(side -> knobBeside(main, side, pieces, thickness).stream())
                    .sorted(Comparator.comparing(Parts::knobAtEnd))
                    .toList();
            boolean inDoubt = readings.size() == 2 && readings.get(0).knobAtEnd == readings.get(1).knobAtEnd;
            return readings.stream()
                    .findFirst()
                    .filter(parts -> !inDoubt && parts.track.length() >= SHORTEST_TRACK)
                    .map(parts -> new Slider(box(parts.track, picture), box(parts.knob, picture)));
        });
    }

    /** The knob is what interrupts the track, or else what is stuck to its end. */
    private Optional<Parts> knobBeside(Span bar, int side, List<Span> pieces, int thickness) {
        int end = side > 0 ? bar.to() : bar.from();
        int marked = 0;
        while (marked <= WIDEST_KNOB && isMarked(side > 0 ? end + marked : end - 1 - marked)) {
            marked++;
        }
        for (Span piece : pieces) {
            int gap = side > 0 ? piece.from() - end : end - piece.to();
            Span knob = between(end, end + side * gap);
            if (gap >= NARROWEST_KNOB
                    && gap <= WIDEST_KNOB
                    && (piece.length() >= 2 * NARROWEST_KNOB || (marked >= gap && endsInNothing(piece, side)))
                    && standsOut(knob, thickness)) {
                return Optional.of(new Parts(union(bar, piece), knob, false));
            }
        }
        Span knob = between(end, end + side * marked);
        return Optional.of(new Parts(union(bar, knob), knob, true))
                .filter(any -> knob.length() >= NARROWEST_KNOB && knob.length() <= WIDEST_KNOB)
                .filter(any -> standsOut(knob, thickness));
    }

    private boolean endsInNothing(Span piece, int side) {
        return piece.length() >= 4 && !isMarked(side > 0 ? piece.to() + 2 : piece.from() - 3);
    }

    /** Whether something in it reaches further from this row than the track does. */
    private boolean standsOut(Span knob, int thickness) {
        return IntStream.range(knob.from(), knob.to()).anyMatch(x -> rangeAt(x, thickness / 2 + 3) >= LEAST_CONTRAST);
    }

    private boolean isMarked(int x) {
        return x >= 0 && x < width && rangeAt(x, 0) >= LEAST_CONTRAST;
    }

    /** How much a column varies, at least so far from this row. */
    private int rangeAt(int x, int nearest) {
        int paper = backgroundRowAt(x);
        return IntStream.rangeClosed(nearest, REACH)
                .map(offset -> Math.max(difference(x, y - offset, paper), difference(x, y + offset, paper)))
                .max()
                .orElse(0);
    }

    private Optional<Span> longestBar() {
        return IntStream.range(1, REACH)
                .mapToObj(thickness -> runs(thickness, thickness + 1))
                .flatMap(List::stream)
                .filter(run -> run.length() >= SHORTEST_BAR && isSolid(run))
                .max(Comparator.comparingInt(Span::length));
    }

    /** Letters also give runs, once the gaps between them are bridged. */
    private boolean isSolid(Span run) {
        int thickness = thicknessAt(run.middle());
        return IntStream.range(run.from(), run.to())
                        .filter(x -> thicknessAt(x) > 0 && Math.abs(thicknessAt(x) - thickness) <= 1)
                        .count()
                >= 0.8 * run.length();
    }

    /** Where the ink is that thick, with tick marks bridged. */
    private List<Span> runs(int thinnest, int thickest) {
        List<Span> runs = new ArrayList<>();
        for (int x = 0, from = 0; x <= width; x++) {
            if (x < width && thicknessAt(x) >= Math.max(1, thinnest) && thicknessAt(x) <= thickest) {
                continue;
            }
            if (x - from >= 3) {
                int last = runs.size() - 1;
                boolean continues = last >= 0 && from - runs.get(last).to() <= WIDEST_TICK;
                runs.add(new Span(continues ? runs.remove(last).from() : from, x));
            }
            from = x + 1;
        }
        return runs;
    }

    private int thicknessAt(int x) {
        return Math.max(0, above[x] + below[x] - 1);
    }

    private int inkedRows(int x, int direction, int paper, double ink) {
        int rows = 0;
        while (rows <= REACH && difference(x, y + direction * rows, paper) >= ink) {
            rows++;
        }
        return rows;
    }

    /** The row of the sample that is most like the others, so that a label beside the track does no harm. */
    private int backgroundRowAt(int x) {
        int best = y;
        int least = Integer.MAX_VALUE;
        for (int offset : BACKGROUND_OFFSETS) {
            int sum = 0;
            for (int other : BACKGROUND_OFFSETS) {
                sum += difference(x, y + offset, y + other);
            }
            if (sum < least) {
                least = sum;
                best = y + offset;
            }
        }
        return best;
    }

    private int difference(int x, int row, int otherRow) {
        int most = 0;
        for (int channel = 0; channel < 3; channel++) {
            int one = Byte.toUnsignedInt(pixels[(row * width + x) * 3 + channel]);
            int other = Byte.toUnsignedInt(pixels[(otherRow * width + x) * 3 + channel]);
            most = Math.max(most, Math.abs(one - other));
        }
        return most;
    }

    private Box box(Span span, Size picture) {
        return Box.of(new Rect(span.from(), y - NARROWEST_KNOB, span.length(), 2 * NARROWEST_KNOB + 1), picture);
    }

    private static Span between(int one, int other) {
        return new Span(Math.min(one, other), Math.max(one, other));
    }

    private static Span union(Span one, Span other) {
        return new Span(Math.min(one.from(), other.from()), Math.max(one.to(), other.to()));
    }
}
