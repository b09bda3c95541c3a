package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * Marks where two aligned colour pictures differ by more than the camera can account for. Noise falls with area, so it
 * looks at three scales: single pixels in grey, small cells in colour, and broad patches for the faintest changes.
 */
final class Difference {
    private static final double SOFTENING_PX = 0.65;
    private static final int CELL_PX = 4;
    private static final int PATCH_CELLS = 5;

    private static final double FAINTEST_PATCH_LEVELS = 4;
    private static final double FAINTEST_CELL_LEVELS = 10;
    private static final double FAINTEST_PIXEL_LEVELS = 6;
    private static final double NOISE_QUARTILES = 4;
    private static final double MOST_NOISE_QUARTILE = 4;

    // Flicker scales the screen's own light, but not the room's, which is all there is in dark parts.
    private static final double FLICKER_SHARE = 0.12;
    private static final double UNLIT_LEVEL = 40;
    // Moire, and flicker on what is too small to fill a patch.
    private static final double LEVEL_SHARE = 0.055;
    // What a misalignment of a tenth of a pixel does to an edge.
    private static final double EDGE_SHARE = 0.05;

    private final Mats mats;
    private final double edgeShare;

    private Difference(Mats mats, double edgeShare) {
        this.mats = mats;
        this.edgeShare = edgeShare;
    }

    static Mat mask(Mats mats, Mat before, Mat after, Exposure exposure) {
        // Beside clipped white, a change of exposure reshapes an edge in a way that no gain undoes.
        return new Difference(mats, EDGE_SHARE + exposure.drift())
                .mask(exposure.matchEarlier(mats, before), exposure.matchLater(mats, after));
    }

    private Mat mask(Mat before, Mat after) {
        Mat cellsBefore = Pixels.cells(mats, before, CELL_PX);
        Mat cellsAfter = Pixels.cells(mats, after, CELL_PX);
        Mat patches = mats.from(out -> Imgproc.medianBlur(minus(cellsAfter, cellsBefore), out, PATCH_CELLS));
        Mat coarse = anyAbove(mats.from(out -> Core.convertScaleAbs(patches, out)), flicker(cellsBefore, cellsAfter));
        Mat cellExcess = excess(cellsBefore, cellsAfter, patches);
        Core.bitwise_or(coarse, anyAbove(cellExcess, tolerance(cellsBefore, cellsAfter, FAINTEST_CELL_LEVELS)), coarse);
        Imgproc.resize(coarse, coarse, before.size(), 0, 0, Imgproc.INTER_NEAREST);

        Mat fine = finePixels(softGrey(before), softGrey(after), patches);
        return mats.from(out -> Core.bitwise_or(coarse, fine, out));
    }

    private Mat finePixels(Mat before, Mat after, Mat patches) {
        Mat greyPatches = Pixels.grey(mats, mats.from(out -> patches.convertTo(out, CvType.CV_32F)));
        greyPatches.convertTo(greyPatches, CvType.CV_16S);
        Mat excess = excess(before, after, Pixels.resized(mats, greyPatches, before.cols(), before.rows()));
        double noise = Math.min(new Histogram(excess).level(0.75), MOST_NOISE_QUARTILE);
        Mat tolerance = tolerance(before, after, Math.max(FAINTEST_PIXEL_LEVELS, NOISE_QUARTILES * noise));
        return mats.from(out -> Core.compare(excess, tolerance, out, Core.CMP_GT));
    }

    /** How far each difference lies outside the range from none to its patch's: flicker moves ink less than paper. */
    private Mat excess(Mat before, Mat after, Mat patches) {
        Mat difference = minus(after, before);
        Mat explained =
                mats.from(out -> Core.min(difference, mats.from(most -> Core.max(patches, Scalar.all(0), most)), out));
        Core.max(explained, mats.from(least -> Core.min(patches, Scalar.all(0), least)), explained);
        return mats.from(out -> Core.convertScaleAbs(minus(difference, explained), out));
    }

    private Mat tolerance(Mat before, Mat after, double floor) {
        Mat level = brighter(before, after);
        return mats.from(
                out -> Core.addWeighted(level, LEVEL_SHARE, Pixels.localRange(mats, level, 3), edgeShare, floor, out));
    }

    private Mat flicker(Mat before, Mat after) {
        Mat tolerance = Pixels.morphed(mats, brighter(before, after), Imgproc.MORPH_DILATE, PATCH_CELLS);
        Core.subtract(tolerance, Scalar.all(UNLIT_LEVEL), tolerance);
        tolerance.convertTo(tolerance, -1, FLICKER_SHARE, FAINTEST_PATCH_LEVELS);
        return tolerance;
    }

    private Mat softGrey(Mat picture) {
        return Pixels.blurred(mats, Pixels.grey(mats, picture), SOFTENING_PX);
    }

    private Mat brighter(Mat one, Mat other) {
        return mats.from(out -> Core.max(one, other, out));
    }

    private Mat minus(Mat one, Mat other) {
        return mats.from(out -> Core.subtract(one, other, out, mats.empty(), CvType.CV_16S));
    }

    private Mat anyAbove(Mat colours, Mat tolerance) {
        Mat above = mats.from(out -> Core.compare(colours, tolerance, out, Core.CMP_GT));
        return Pixels.above(mats, Pixels.grey(mats, above), 0);
    }
}
