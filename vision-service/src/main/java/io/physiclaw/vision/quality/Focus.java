package io.physiclaw.vision.quality;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** Judges focus by the sharpest edges in a picture, so that it does not matter how few there are. */
public final class Focus {
    private static final int NEIGHBOURHOOD_PX = 15;
    private static final int LEAST_CONTRAST = 60;
    private static final int FEWEST_EDGE_PIXELS = 1500;
    private static final double SHARP_SHARE_OF_CONTRAST = 0.53;
    private static final double LEAST_SHARP_SHARE = 0.002;

    private Focus() {}

    /** From 0 to 1: how much of their rise the picture's edges make within three pixels. It peaks at the best focus. */
    public static double sharpness(Mat grey) {
        try (var mats = new Mats()) {
            Mat smooth = Pixels.blurred(mats, grey, 0.6);
            Mat contrast = Pixels.localRange(mats, smooth, NEIGHBOURHOOD_PX);
            Mat rise = Pixels.localRange(mats, smooth, 3);
            Mat steepest = Pixels.morphed(mats, rise, Imgproc.MORPH_DILATE, NEIGHBOURHOOD_PX);
            Mat edges = Pixels.above(mats, contrast, LEAST_CONTRAST);
            return Core.countNonZero(edges) < FEWEST_EDGE_PIXELS
                    ? 0
                    : Math.min(1, Core.mean(steepest, edges).val[0] / Core.mean(contrast, edges).val[0]);
        }
    }

    /** False for a picture with no edges to judge by. */
    static boolean isBlurred(Mat grey) {
        try (var mats = new Mats()) {
            Mat smooth = Pixels.blurred(mats, grey, 0.6);
            Mat contrast = Pixels.localRange(mats, smooth, NEIGHBOURHOOD_PX);
            Mat edges = Pixels.above(mats, contrast, LEAST_CONTRAST);
            // A sharp edge makes most of its rise within three pixels.
            Mat sharp = mats.from(out -> contrast.convertTo(out, -1, SHARP_SHARE_OF_CONTRAST));
            Core.compare(Pixels.localRange(mats, smooth, 3), sharp, sharp, Core.CMP_GT);
            Core.bitwise_and(sharp, edges, sharp);
            int edgePixels = Core.countNonZero(edges);
            return edgePixels >= FEWEST_EDGE_PIXELS && Core.countNonZero(sharp) < LEAST_SHARP_SHARE * edgePixels;
        }
    }
}
