package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/**
 * Finds shapes that differ between two pictures. Light and lenses shift levels and scale contrast, which a local gain and offset undo. Only
 * the phone draws a shape that one picture has and the other lacks.
 */
final class ShapeDifference {
    private static final double FIT_WIDTH_PX = 2;
    private static final double FAINTEST_MARK_LEVELS = 5;
    /** A reflection that takes more of the contrast also shows as an offset. */
    private static final double MOST_GAIN = 2;

    private static final double FAINTEST_SHAPE_LEVELS = 3;
    /** Of a shape's contrast, the strongest glare or blur leaves this much. */
    private static final double LEAST_TRACE = 0.12;
    /** Of the picture's width. The bright dots in a lamp's reflection are shorter. */
    private static final double SHORTEST_SHAPE = 0.33;

    private ShapeDifference() {}

    /** Marks where a moderate gain and any offset leave an edge between two grey pictures. */
    static Mat redrawn(Mats mats, AlignedPictures grey) {
        AlignedPictures detail = grey.map(picture -> detail(mats, picture));
        Mat gain = localProduct(mats, detail.before(), detail.after());
        Mat energy = localProduct(mats, detail.before(), detail.before());
        Core.add(energy, Scalar.all(1), energy);
        Core.divide(gain, energy, gain);
        Core.min(gain, Scalar.all(MOST_GAIN), gain);
        Core.max(gain, Scalar.all(1 / MOST_GAIN), gain);
        Core.multiply(detail.before(), gain, gain);
        Mat left = mats.from(out -> Core.absdiff(gain, detail.after(), out));
        return Pixels.above(mats, left, FAINTEST_MARK_LEVELS);
    }

    /**
     * Whether either picture has a long shape of which the other has no trace, at any gain and offset.
     *
     * @param defocus a larger one wipes out bolder lines
     */
    static boolean differPlainly(Mats mats, AlignedPictures pictures, double defocus) {
        // Taking the detail twice leaves out the curve of a narrow reflection.
        AlignedPictures detail = pictures.map(
                        picture -> Pixels.cells(mats, Pixels.grey(mats, picture), Residual.CELL_PX))
                .map(cells -> Pixels.blurred(mats, detail(mats, detail(mats, cells)), 0.7));
        AlignedPictures energy = detail.map(each -> localProduct(mats, each, each));
        Mat stronger = mats.from(out -> Core.max(energy.before(), energy.after(), out));
        Mat trace = mats.from(out -> Core.divide(localProduct(mats, detail.before(), detail.after()), stronger, out));
        Mat fresh = Pixels.above(mats, stronger, Math.pow(FAINTEST_SHAPE_LEVELS * (1 + Math.min(1, defocus)), 2));
        fresh.setTo(Scalar.all(0), Pixels.above(mats, trace, LEAST_TRACE));
        return Pixels.blobs(fresh, 1).stream()
                .anyMatch(shape -> Math.max(shape.width, shape.height) >= SHORTEST_SHAPE * fresh.cols());
    }

    private static Mat detail(Mats mats, Mat grey) {
        Mat levels = mats.from(out -> grey.convertTo(out, CvType.CV_32F));
        return mats.from(out -> Core.subtract(levels, Pixels.blurred(mats, levels, FIT_WIDTH_PX), out));
    }

    private static Mat localProduct(Mats mats, Mat one, Mat other) {
        return Pixels.blurred(mats, mats.from(out -> Core.multiply(one, other, out)), FIT_WIDTH_PX);
    }
}
