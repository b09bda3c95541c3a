package io.physiclaw.vision.navigation;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** What a phone draws along the bottom of its display. Marks are told by their shape, in any colour on any other. */
public enum NavigationBar {
    UNCLEAR,
    EMPTY,
    PILL,
    BACK_LEFT,
    BACK_RIGHT;

    private static final int HEIGHT_DP = 48;
    private static final int PX_PER_DP = 2;
    private static final int WIDEST_BUTTON_DP = 32;
    private static final int THICKEST_PILL_DP = 10;
    private static final int WIDEST_GAP_IN_BUTTON_DP = 6;
    private static final int OFF_CENTRE_DP = 8;
    private static final int SMALLEST_MARK_DP2 = 12;
    private static final double FAINTEST_LEVELS = 28;
    private static final double SHARE_OF_BOLDEST = 0.25;
    /** In shares of the width. Beyond lie the display's round corners, and extras such as the accessibility button. */
    private static final double MARGIN = 0.11;
    /** The side buttons are tapped at 0.27 from the middle, and each takes touches over a fifth of the width. */
    private static final double NEAREST_SIDE_BUTTON = 0.19;

    private static final double FARTHEST_SIDE_BUTTON = 0.35;

    /** @param strip the lowest 48 dp of the display, in grey */
    public static NavigationBar in(Mat strip) {
        try (var mats = new Mats()) {
            int widthDp = strip.cols() * HEIGHT_DP / strip.rows();
            Mat whole = Pixels.resized(mats, strip, widthDp * PX_PER_DP, HEIGHT_DP * PX_PER_DP);
            int margin = (int) (MARGIN * whole.cols());
            Mat bar = Pixels.blurred(mats, mats.own(whole.colRange(margin, whole.cols() - margin)), 1);

            List<NavigationGlyph> marks = glyphs(mats, narrowMarks(mats, bar), WIDEST_GAP_IN_BUTTON_DP);
            NavigationBar buttons = buttons(marks, widthDp);
            if (buttons != UNCLEAR) {
                return buttons;
            }
            if (hasPill(mats, bar)) {
                return PILL;
            }
            return marks.isEmpty() ? EMPTY : UNCLEAR;
        }
    }

    private static NavigationBar buttons(List<NavigationGlyph> marks, int widthDp) {
        if (marks.size() != 3 || !marks.stream().allMatch(NavigationGlyph::isButtonSized)) {
            return UNCLEAR;
        }
        NavigationGlyph left = marks.get(0);
        NavigationGlyph home = marks.get(1);
        NavigationGlyph right = marks.get(2);
        boolean laidOut = Math.abs(home.x()) <= OFF_CENTRE_DP
                && Math.abs(left.x() + right.x()) <= 2 * OFF_CENTRE_DP
                && Stream.of(left, right)
                        .allMatch(side -> Math.abs(side.y() - home.y()) <= OFF_CENTRE_DP / 2.0
                                && Math.abs(side.x()) >= NEAREST_SIDE_BUTTON * widthDp
                                && Math.abs(side.x()) <= FARTHEST_SIDE_BUTTON * widthDp);
        if (!laidOut || home.isArrow()) {
            return UNCLEAR;
        }
        if (left.isArrow() && right.isBlunt()) {
            return BACK_LEFT;
        }
        return right.isArrow() && left.isBlunt() ? BACK_RIGHT : UNCLEAR;
    }

    /** Works along rows, so the edges of bars do not show, and an outline is filled in. */
    private static Mat narrowMarks(Mats mats, Mat bar) {
        int widthPx = WIDEST_BUTTON_DP * PX_PER_DP + 1;
        Mat lightest = Pixels.morphed(mats, bar, Imgproc.MORPH_CLOSE, widthPx, 1);
        Mat darkest = Pixels.morphed(mats, bar, Imgproc.MORPH_OPEN, widthPx, 1);
        return mats.from(out -> Core.subtract(lightest, darkest, out));
    }

    private static boolean hasPill(Mats mats, Mat bar) {
        Mat lowerHalf = mats.own(bar.rowRange(bar.rows() / 2, bar.rows()));
        return Stream.of(Imgproc.MORPH_TOPHAT, Imgproc.MORPH_BLACKHAT)
                .map(lightOrDark -> Pixels.morphed(mats, lowerHalf, lightOrDark, 1, THICKEST_PILL_DP * PX_PER_DP + 1))
                .flatMap(thinMarks -> glyphs(mats, thinMarks, 0).stream())
                .anyMatch(mark -> mark.isPillSized() && Math.abs(mark.x()) <= OFF_CENTRE_DP);
    }

    /** From left to right. */
    private static List<NavigationGlyph> glyphs(Mats mats, Mat contrast, int joinedWithinDp) {
        double level = Math.max(FAINTEST_LEVELS, SHARE_OF_BOLDEST * Core.minMaxLoc(contrast).maxVal);
        Mat mask = Pixels.morphed(
                mats, Pixels.above(mats, contrast, level), Imgproc.MORPH_CLOSE, joinedWithinDp * PX_PER_DP + 1);
        return Pixels.blobs(mask, SMALLEST_MARK_DP2 * PX_PER_DP * PX_PER_DP).stream()
                .map(bounds -> NavigationGlyph.of(mask, bounds, PX_PER_DP))
                .sorted(Comparator.comparingDouble(NavigationGlyph::x))
                .toList();
    }
}
