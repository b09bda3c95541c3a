package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiPredicate;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Gathers ink into legends: the letter, sign, icon or short word on each key. Lengths are in keys. */
final class LegendFinder {
    private static final double FAINTEST_INK = 16;
    private static final double NEARBY = 0.3;
    private static final double SHARE_OF_NEARBY = 0.3;
    private static final double AROUND = 1.8;
    private static final double SHARE_OF_AROUND = 0.13;

    /** A key's shadow is fainter than this share of the glyphs around it. */
    private static final double FAINTEST_BESIDE_OTHERS = 0.4;

    private static final double TALLEST = 1.0;
    private static final double WIDEST = 3;
    private static final double LETTER_SPACING = 0.14;
    private static final double TALLEST_DOT = 0.14;
    private static final double DOT_SPACING = 0.24;
    private static final double DOT_OFF_CENTRE = 0.09;
    private static final double SMALLEST_SIDE = 0.04;

    private LegendFinder() {}

    static List<Rect> in(Mat ink, double keyPx) {
        try (var mats = new Mats()) {
            Mat around = strongestWithin(mats, ink, AROUND * keyPx);
            Mat level = mats.from(out -> Core.addWeighted(
                    strongestWithin(mats, ink, NEARBY * keyPx), SHARE_OF_NEARBY, around, SHARE_OF_AROUND, 0, out));
            Core.max(level, Scalar.all(FAINTEST_INK), level);
            Mat marked = Pixels.above(mats, ink, level);
            List<Rect> strokes = Pixels.blobs(marked, (int) Math.pow(SMALLEST_SIDE * keyPx, 2)).stream()
                    .filter(blob -> blob.height <= TALLEST * keyPx && blob.width <= WIDEST * keyPx)
                    .filter(blob -> peak(ink, blob) >= FAINTEST_BESIDE_OTHERS * peak(around, blob))
                    .toList();
            List<Rect> glyphs = joined(strokes, (one, other) -> isDotOf(one, other, keyPx));
            return joined(glyphs, (one, other) -> isBeside(one, other, keyPx)).stream()
                    .filter(legend -> legend.height <= TALLEST * keyPx && legend.width <= WIDEST * keyPx)
                    .toList();
        }
    }

    static double peak(Mat ink, Rect area) {
        try (var mats = new Mats()) {
            return Core.minMaxLoc(mats.own(ink.submat(area))).maxVal;
        }
    }

    private static Mat strongestWithin(Mats mats, Mat ink, double sidePx) {
        return Pixels.morphed(mats, ink, Imgproc.MORPH_DILATE, (int) sidePx | 1);
    }

    /** As in i, ! and =. A hint in a key's corner, or the letters under a keypad's digit, stay apart. */
    private static boolean isDotOf(Rect one, Rect other, double keyPx) {
        Rect both = union(one, other);
        return Math.min(one.height, other.height) <= TALLEST_DOT * keyPx
                && both.height - one.height - other.height <= DOT_SPACING * keyPx
                && Math.abs(one.x + one.width / 2.0 - other.x - other.width / 2.0) <= DOT_OFF_CENTRE * keyPx;
    }

    private static boolean isBeside(Rect one, Rect other, double keyPx) {
        Rect both = union(one, other);
        return both.width - one.width - other.width <= LETTER_SPACING * keyPx
                && one.height + other.height - both.height >= 0.6 * Math.min(one.height, other.height);
    }

    private static List<Rect> joined(List<Rect> parts, BiPredicate<Rect, Rect> belongTogether) {
        List<Rect> groups = new ArrayList<>();
        for (Rect part :
                parts.stream().sorted(Comparator.comparingInt(rect -> rect.x)).toList()) {
            List<Rect> partners = groups.stream()
                    .filter(group -> belongTogether.test(group, part))
                    .toList();
            groups.removeAll(partners);
            groups.add(partners.stream().reduce(part, LegendFinder::union));
        }
        return groups;
    }

    private static Rect union(Rect one, Rect other) {
        int left = Math.min(one.x, other.x);
        int top = Math.min(one.y, other.y);
        return new Rect(
                left,
                top,
                Math.max(one.x + one.width, other.x + other.width) - left,
                Math.max(one.y + one.height, other.y + other.height) - top);
    }
}
