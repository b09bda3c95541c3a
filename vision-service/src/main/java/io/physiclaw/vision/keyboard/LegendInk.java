package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** Separates what is printed on keys from the keys themselves, in a light or a dark theme. */
final class LegendInk {
    /** In keys. Longer than any stroke of a glyph, and shorter than a key's side. */
    private static final double LONGEST_STROKE = 0.85;

    private static final int FACE_WINDOW_PX = 7;
    private static final double KEY_PX_IN_FACE_WINDOW = 10;

    private LegendInk() {}

    /** By how many grey levels each pixel stands out as a glyph would, be it dark on light or light on dark. */
    static Mat strength(Mats mats, Mat grey, double keyPx) {
        Mat smooth = Pixels.blurred(mats, grey, 0.6);
        Mat coarse = Pixels.scaled(mats, smooth, KEY_PX_IN_FACE_WINDOW / keyPx);
        Mat face = Pixels.resized(
                mats, mats.from(out -> Imgproc.medianBlur(coarse, out, FACE_WINDOW_PX)), grey.cols(), grey.rows());
        int stroke = (int) (LONGEST_STROKE * keyPx) | 1;
        Mat dark = mats.from(out -> Core.subtract(face, smooth, out));
        Mat light = mats.from(out -> Core.subtract(smooth, face, out));
        keepShortStrokes(mats, dark, smooth, Imgproc.MORPH_BLACKHAT, stroke);
        keepShortStrokes(mats, light, smooth, Imgproc.MORPH_TOPHAT, stroke);
        // A key's face shows faintly as ink of the other kind, beside its glyph.
        int key = (int) keyPx | 1;
        Mat lightPrevails = Pixels.above(
                mats,
                Pixels.morphed(mats, light, Imgproc.MORPH_DILATE, key),
                Pixels.morphed(mats, dark, Imgproc.MORPH_DILATE, key));
        light.copyTo(dark, lightPrevails);
        return dark;
    }

    /** The gaps between keys differ from their faces too, but run on across the screen or down it. */
    private static void keepShortStrokes(Mats mats, Mat ink, Mat grey, int hat, int strokePx) {
        Core.min(ink, Pixels.morphed(mats, grey, hat, strokePx, 1), ink);
        Core.min(ink, Pixels.morphed(mats, grey, hat, 1, strokePx), ink);
    }
}
