package io.physiclaw.vision.navigation;

import io.physiclaw.vision.image.Mats;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.imgproc.Imgproc;
import org.opencv.imgproc.Moments;

/**
 * One mark in the navigation bar, in dp from the middle of the bar's top edge.
 *
 * @param point how far its waist sticks out sideways from its top and bottom, as a share of its width
 */
record NavigationGlyph(double x, double y, double width, double height, double point) {
    static NavigationGlyph of(Mat mask, Rect bounds, double pxPerDp) {
        try (var mats = new Mats()) {
            Mat shape = mats.own(mask.submat(bounds));
            int third = Math.max(1, bounds.height / 3);
            double top = middleOf(mats.own(shape.rowRange(0, third)));
            double bottom = middleOf(mats.own(shape.rowRange(bounds.height - third, bounds.height)));
            double waist = middleOf(mats.own(shape.rowRange((bounds.height - third) / 2, (bounds.height + third) / 2)));
            return new NavigationGlyph(
                    (bounds.x + (bounds.width - mask.cols()) / 2.0) / pxPerDp,
                    (bounds.y + bounds.height / 2.0) / pxPerDp,
                    bounds.width / pxPerDp,
                    bounds.height / pxPerDp,
                    Math.abs(waist - (top + bottom) / 2) / bounds.width);
        }
    }

    /** A triangle or a chevron. It points right in a language that is written leftwards. */
    boolean isArrow() {
        return point >= 0.12;
    }

    /** A circle, a square or three bars. */
    boolean isBlunt() {
        return point <= 0.06;
    }

    boolean isButtonSized() {
        return width >= 6 && width <= 28 && height >= 9 && height <= 28;
    }

    boolean isPillSized() {
        return width >= 50 && width <= 200 && height <= 8;
    }

    private static double middleOf(Mat rows) {
        Moments moments = Imgproc.moments(rows, true);
        return moments.m10 / moments.m00;
    }
}
