package io.physiclaw.vision.quality;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** Judges focus by the sharpest edges in a picture, so that it does not matter how few there are. */
final class Focus {
    private static final int NEIGHBOURHOOD_PX = 15;
    private static final int LEAST_CONTRAST = 60;
    private static final int FEWEST_EDGE_PIXELS = 1500;
    private static final double SHARP_SHARE_OF_CONTRAST = 0.53;
    private static final double LEAST_SHARP_SHARE = 0.002;

    private Focus() {}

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
