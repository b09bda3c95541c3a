package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * The screen that still shows around a target once the carriage is over it.
 *
 * @param screen the part of the pictures that is worth comparing
 * @param radiusPx grows if the carriage hides most of that circle
 */
public record Surroundings(Mat silhouette, Box screen, Point target, int radiusPx) {
    /** The silhouette was learned from one angle, and wires sway. */
    private static final int FRINGE_PX = 10;

    private static final int CLIPPED_LEVEL = 248;

    /** Overexposure wipes out a popup's veil and its panel, so then only its text shows, which may be further off. */
    public Mat maskFor(Mats mats, Mat before, Mat now) {
        Mat near = mask(mats);
        Mat clipped =
                Pixels.above(mats, Pixels.grey(mats, mats.from(out -> Core.max(before, now, out))), CLIPPED_LEVEL);
        return Core.mean(clipped, near).val[0] > 255 / 2.0
                ? new Surroundings(silhouette, screen, target, silhouette.cols() - 1).mask(mats)
                : near;
    }

    Mat mask(Mats mats) {
        Mat uncovered = mats.own(Mat.zeros(silhouette.size(), CvType.CV_8U));
        Imgproc.rectangle(uncovered, screen.in(uncovered.size()), Scalar.all(255), Imgproc.FILLED);
        uncovered.setTo(Scalar.all(0), Pixels.morphed(mats, silhouette, Imgproc.MORPH_DILATE, 2 * FRINGE_PX + 1));
        Mat watched = mats.own(Mat.zeros(silhouette.size(), CvType.CV_8U));
        for (int radius = radiusPx;
                radius < watched.cols() && Core.countNonZero(watched) < radiusPx * radiusPx;
                radius += FRINGE_PX / 2) {
            Imgproc.circle(watched, target, radius, Scalar.all(255), Imgproc.FILLED);
            Core.bitwise_and(watched, uncovered, watched);
        }
        return watched;
    }
}
