package io.physiclaw.vision.landmark;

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
 * @param ignored what the machine hides, and whatever else is not worth comparing
 * @param radiusPx grows if most of that circle is ignored
 */
public record Surroundings(Mat ignored, Point target, int radiusPx) {
    private static final int GROWTH_PX = 5;
    private static final int OVEREXPOSED_GROWTH = 2;
    private static final int CLIPPED_LEVEL = 248;

    /** Overexposure wipes out a popup's veil and its panel, so then only its text shows, which may be further off. */
    public Mat maskFor(Mats mats, Mat before, Mat now) {
        Mat near = mask(mats);
        Mat clipped =
                Pixels.above(mats, Pixels.grey(mats, mats.from(out -> Core.max(before, now, out))), CLIPPED_LEVEL);
        return Core.mean(clipped, near).val[0] > 255 / 2.0
                ? new Surroundings(ignored, target, OVEREXPOSED_GROWTH * radiusPx).mask(mats)
                : near;
    }

    Mat mask(Mats mats) {
        Mat watched = mats.own(Mat.zeros(ignored.size(), CvType.CV_8U));
        int radius = radiusPx;
        do {
            Imgproc.circle(watched, target, radius, Scalar.all(255), Imgproc.FILLED);
            watched.setTo(Scalar.all(0), ignored);
            radius += GROWTH_PX;
        } while (radius < Math.max(watched.cols(), watched.rows()) && Core.countNonZero(watched) < radiusPx * radiusPx);
        return watched;
    }
}
