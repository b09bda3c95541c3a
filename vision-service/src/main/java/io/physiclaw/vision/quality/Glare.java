package io.physiclaw.vision.quality;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Tells light that hides the screen from a screen that is simply white. */
final class Glare {
    private static final int PALEST_READABLE_INK = 170;
    private static final int PALEST_INK = 235;

    private static final int THUMBNAIL_PX = 250;
    private static final double LEAST_CORE_SHARE = 0.01;
    private static final int HALO_LEVEL = 190;
    private static final int SOFTEST_BORDER_RANGE = 25;
    private static final double LEAST_SOFT_SHARE = 0.6;

    private Glare() {}

    /** Whether most is clipped, and what ink is left is pale. */
    static boolean washesOut(double clippedFraction, int darkestInk) {
        return clippedFraction > 0.5 && darkestInk > PALEST_READABLE_INK && darkestInk < PALEST_INK;
    }

    /** Whether a clipped patch fades out gradually, as a reflection does and a white card does not. */
    static boolean hasHotspot(Mat grey) {
        try (var mats = new Mats()) {
            Mat thumbnail = Pixels.fitted(mats, grey, THUMBNAIL_PX);
            Imgproc.medianBlur(thumbnail, thumbnail, 5);
            Mat core = Pixels.above(mats, thumbnail, Quality.CLIPPED_LEVEL - 1);
            if (Core.countNonZero(core) < LEAST_CORE_SHARE * core.total()) {
                return false;
            }
            Mat halo = Pixels.above(mats, thumbnail, HALO_LEVEL);
            Point inCore = Core.minMaxLoc(Pixels.blurred(mats, core, 3)).maxLoc;
            Imgproc.floodFill(halo, mats.empty(), inCore, Scalar.all(1));
            Core.compare(halo, Scalar.all(1), halo, Core.CMP_EQ);

            Mat border = Pixels.localRange(mats, halo, 3);
            Mat hard = Pixels.above(mats, Pixels.localRange(mats, thumbnail, 3), SOFTEST_BORDER_RANGE);
            Core.bitwise_and(hard, border, hard);
            boolean wholePage = Core.countNonZero(halo) > 0.75 * halo.total();
            return !wholePage && Core.countNonZero(hard) < (1 - LEAST_SOFT_SHARE) * Core.countNonZero(border);
        }
    }
}
