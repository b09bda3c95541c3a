package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * What is left between two evened pictures after a smooth gain no deeper than the light flickers. Noise falls with
 * area, so it looks at three scales: single pixels in grey, small cells in colour, and patches for the faintest changes.
 */
final class Residual {
    static final int CELL_PX = 4;

    private static final double SOFTENING_PX = 0.65;
    private static final int PATCH_CELLS = 5;

    /** For noise, for moire, and for what the smooth gain misses of the flicker. */
    private record Allowance(double levels, double ofLevel, double ofFlicker) {}

    private static final Allowance PIXELS = new Allowance(6, 0.025, 0.1);
    private static final Allowance CELLS = new Allowance(10, 0.05, 0.25);
    private static final Allowance PATCHES = new Allowance(4, 0.025, 0.3);

    private static final double NOISE_QUARTILES = 4;
    private static final double MOST_NOISE_QUARTILE = 4;
    // What a misalignment of a tenth of a pixel does to an edge.
    private static final double EDGE_SHARE = 0.05;

    private final Mats mats;
    private final double flicker;
    private final double edgeShare;
    private final double defocus;
    private final Mat mask;
    private final AlignedPictures grey;
    private final AlignedPictures cells;

    Residual(Mats mats, AlignedPictures evened, double flicker, double drift) {
        this.mats = mats;
        // A camera's tone curve gives each level a slightly different gain.
        this.flicker = flicker + drift / 2;
        grey = evened.map(picture -> Pixels.blurred(mats, Pixels.grey(mats, picture), SOFTENING_PX));
        defocus = Math.abs(
                GainHistogram.byLight(mats, grey.map(this::steepness)).get(0).median());
        // Beside clipped white, a change of exposure reshapes an edge in a way that no gain undoes.
        edgeShare = EDGE_SHARE + drift / 2 + Math.min(defocus, EDGE_SHARE);
        AlignedPictures rough = evened.map(picture -> Pixels.cells(mats, picture, CELL_PX));
        Mat gain = smoothGain(rough);
        cells = new AlignedPictures(times(rough.before(), gain), rough.after());

        Mat greyGain = Pixels.resized(
                mats,
                Pixels.grey(mats, gain),
                grey.before().cols(),
                grey.before().rows());
        Mat fine = finePixels(new AlignedPictures(times(grey.before(), greyGain), grey.after()));
        mask = coarseCells();
        Imgproc.resize(mask, mask, fine.size(), 0, 0, Imgproc.INTER_NEAREST);
        // Cells would fatten a thin mark, and a text cursor is known by how thin it is.
        mask.setTo(Scalar.all(0), Pixels.morphed(mats, fine, Imgproc.MORPH_DILATE, 2 * CELL_PX + 1));
        Core.bitwise_or(mask, fine, mask);
    }

    Mat mask() {
        return mask;
    }

    AlignedPictures grey() {
        return grey;
    }

    AlignedPictures cells() {
        return cells;
    }

    /** By how much most edges have softened or sharpened, as a logarithm. */
    double defocus() {
        return defocus;
    }

    private Mat steepness(Mat grey) {
        return Pixels.morphed(mats, Pixels.localRange(mats, grey, 3), Imgproc.MORPH_DILATE, 5);
    }

    /** Bright cells tell it best. Each is held to the flicker's depth, so that no real change can drag it far. */
    private Mat smoothGain(AlignedPictures rough) {
        AlignedPictures light = rough.map(each -> mats.from(out -> each.convertTo(out, CvType.CV_32F, 1, 1)));
        Mat weight = mats.from(out -> Core.multiply(light.before(), light.after(), out));
        Mat ratio = mats.from(out -> Core.divide(light.after(), light.before(), out));
        Core.min(ratio, Scalar.all(Math.exp(flicker)), ratio);
        Core.max(ratio, Scalar.all(Math.exp(-flicker)), ratio);
        Core.multiply(ratio, weight, ratio);
        return mats.from(out -> Core.divide(Pixels.blurred(mats, ratio, 1), Pixels.blurred(mats, weight, 1), out));
    }

    private Mat coarseCells() {
        Mat brighter = brighter(cells);
        Mat difference = mats.from(out -> Core.absdiff(cells.before(), cells.after(), out));
        Mat patches = mats.from(out -> Core.addWeighted(cells.after(), 1, cells.before(), -1, 128, out));
        Imgproc.medianBlur(patches, patches, PATCH_CELLS);
        Core.absdiff(patches, Scalar.all(128), patches);
        Mat marked = Pixels.above(mats, difference, tolerance(brighter, CELLS));
        Core.bitwise_or(marked, Pixels.above(mats, patches, tolerance(brighter, PATCHES)), marked);
        return Pixels.above(mats, Pixels.grey(mats, marked), 0);
    }

    private Mat finePixels(AlignedPictures grey) {
        Mat difference = mats.from(out -> Core.absdiff(grey.before(), grey.after(), out));
        double noise = Math.min(new Histogram(difference).level(0.75), MOST_NOISE_QUARTILE);
        Mat tolerance = tolerance(brighter(grey), PIXELS);
        Core.add(tolerance, Scalar.all(Math.max(0, NOISE_QUARTILES * noise - PIXELS.levels)), tolerance);
        // A mark ends where it has half of its strength, however far the lens spreads it.
        Mat half = Pixels.morphed(mats, difference, Imgproc.MORPH_DILATE, PATCH_CELLS);
        half.convertTo(half, -1, 0.5);
        Core.max(tolerance, half, tolerance);
        // The outermost pixels lie on the screen's edge, whose other side the picture does not show.
        Imgproc.rectangle(tolerance, new Rect(0, 0, tolerance.cols(), tolerance.rows()), Scalar.all(255), 2);
        return Pixels.above(mats, difference, tolerance);
    }

    private Mat tolerance(Mat level, Allowance allowed) {
        double share = allowed.ofLevel + allowed.ofFlicker * flicker;
        return mats.from(out ->
                Core.addWeighted(level, share, Pixels.localRange(mats, level, 3), edgeShare, allowed.levels, out));
    }

    private Mat times(Mat picture, Mat gain) {
        return mats.from(out -> Core.multiply(picture, gain, out, 1, CvType.CV_8U));
    }

    private Mat brighter(AlignedPictures pictures) {
        return mats.from(out -> Core.max(pictures.before(), pictures.after(), out));
    }
}
