package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfFloat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Marks where two aligned colour pictures differ by more than the camera can account for. */
final class Difference {
    private static final int CELL_PX = 4;
    private static final int MEDIAN_CELLS = 5;

    // Flicker scales the screen's own light, but not the room's, which is all there is in dark parts.
    private static final double FLICKER_SHARE = 0.12;
    private static final double UNLIT_LEVEL = 40;
    private static final double FAINTEST_BROAD_LEVELS = 4;

    private static final double FAINTEST_FINE_LEVELS = 9;
    private static final double NOISE_MEDIANS = 8;
    private static final double MOST_NOISE_MEDIAN = 3;
    private static final double MOIRE_SHARE = 0.04;
    // What a misalignment of a quarter of a pixel does to an edge.
    private static final double EDGE_SHARE = 0.12;

    private Difference() {}

    static Mat mask(Mats mats, Mat before, Mat after, Scalar gain) {
        Mat first = softened(mats, before);
        Mat second = softened(mats, after);
        Mat gains = mats.own(
                Mat.diag(mats.own(new MatOfFloat((float) gain.val[0], (float) gain.val[1], (float) gain.val[2]))));
        Core.transform(second, second, gains);
        Mat difference = mats.from(out -> Core.subtract(second, first, out, mats.empty(), CvType.CV_16S));
        Mat level = mats.from(out -> Core.max(first, second, out));

        Mat broad = cellMedians(mats, difference);
        Mat fine = mats.from(
                out -> Core.subtract(difference, Pixels.resized(mats, broad, first.cols(), first.rows()), out));
        Core.convertScaleAbs(fine, fine);

        Mat mask = anyAbove(mats, fine, fineTolerance(mats, fine, level));
        Mat broadMask = anyAbove(mats, mats.from(out -> Core.convertScaleAbs(broad, out)), broadTolerance(mats, level));
        Imgproc.resize(broadMask, broadMask, mask.size(), 0, 0, Imgproc.INTER_NEAREST);
        Core.bitwise_or(mask, broadMask, mask);
        return mask;
    }

    private static Mat softened(Mats mats, Mat picture) {
        return mats.from(out -> Imgproc.GaussianBlur(picture, out, new Size(3, 3), 0.65));
    }

    /** Nearly free of noise, and not smeared by small changes. */
    private static Mat cellMedians(Mats mats, Mat picture) {
        Mat cells = cells(mats, picture);
        return mats.from(out -> Imgproc.medianBlur(cells, out, MEDIAN_CELLS));
    }

    private static Mat cells(Mats mats, Mat picture) {
        // Whole cells take OpenCV's fast path.
        int side = Math.min(CELL_PX, Math.min(picture.rows(), picture.cols()));
        Mat whole = mats.own(picture.submat(0, picture.rows() / side * side, 0, picture.cols() / side * side));
        return Pixels.scaled(mats, whole, 1.0 / side);
    }

    private static Mat broadTolerance(Mats mats, Mat level) {
        Mat tolerance = Pixels.morphed(mats, cells(mats, level), Imgproc.MORPH_DILATE, MEDIAN_CELLS);
        Core.subtract(tolerance, Scalar.all(UNLIT_LEVEL), tolerance);
        tolerance.convertTo(tolerance, -1, FLICKER_SHARE, FAINTEST_BROAD_LEVELS);
        return tolerance;
    }

    private static Mat fineTolerance(Mats mats, Mat fine, Mat level) {
        double noiseMedian = Math.min(new Histogram(fine).level(0.5), MOST_NOISE_MEDIAN);
        double floor = Math.max(FAINTEST_FINE_LEVELS, NOISE_MEDIANS * noiseMedian);
        return mats.from(
                out -> Core.addWeighted(level, MOIRE_SHARE, Pixels.localRange(mats, level, 3), EDGE_SHARE, floor, out));
    }

    private static Mat anyAbove(Mats mats, Mat values, Mat tolerance) {
        Mat above = mats.from(out -> Core.compare(values, tolerance, out, Core.CMP_GT));
        return Pixels.above(mats, Pixels.grey(mats, above), 0);
    }
}
