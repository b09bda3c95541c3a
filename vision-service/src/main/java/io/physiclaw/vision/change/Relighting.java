package io.physiclaw.vision.change;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * A lamp that went on or off, as the desk shows. The glass reflects the room as a smooth veil, and the camera may answer
 * with another exposure, so only the screen's detail stays alike, and that at another contrast.
 */
final class Relighting {
    private static final double SMALLEST_JUMP = 1.08;
    private static final double LEAST_CORRELATION = 0.8;
    private static final double NOISE_LEVELS = 3;
    private static final double COARSEST_DETAIL_PX = 6;

    private Relighting() {}

    /** Lays the first grey picture's detail over the other's broad levels. */
    static Optional<Pictures> matched(Mats mats, Mat oneFrame, Mat otherFrame, Pictures pictures) {
        double gain = deskGain(mats, oneFrame, otherFrame);
        if (Math.max(gain, 1 / gain) < SMALLEST_JUMP) {
            return Optional.empty();
        }
        Mat levels = Pixels.blurred(mats, pictures.other(), COARSEST_DETAIL_PX);
        Mat detail = detail(mats, pictures.one(), Pixels.blurred(mats, pictures.one(), COARSEST_DETAIL_PX));
        Mat othersDetail = detail(mats, pictures.other(), levels);
        if (!areAlike(detail, othersDetail)) {
            return Optional.empty();
        }
        double contrast = detail.dot(othersDetail) / (1 + detail.dot(detail));
        return Optional.of(pictures.withOne(
                mats.from(out -> Core.addWeighted(levels, 1, detail, contrast, 0, out, CvType.CV_8U))));
    }

    /** Two blank screens are alike too, though their noise is not. */
    private static boolean areAlike(Mat one, Mat other) {
        double noise = NOISE_LEVELS * NOISE_LEVELS * one.total();
        return one.dot(other) + noise
                >= LEAST_CORRELATION * Math.sqrt((one.dot(one) + noise) * (other.dot(other) + noise));
    }

    private static double deskGain(Mats mats, Mat oneFrame, Mat otherFrame) {
        float[] from = Pixels.values(Pixels.grey(mats, Thumbnail.of(mats, oneFrame)));
        float[] to = Pixels.values(Pixels.grey(mats, Thumbnail.of(mats, otherFrame)));
        return Quantiles.median()
                .computeInPlace(IntStream.range(0, from.length)
                        .filter(Thumbnail::isOnRim)
                        .mapToDouble(pixel -> (to[pixel] + 1) / (from[pixel] + 1))
                        .toArray());
    }

    private static Mat detail(Mats mats, Mat picture, Mat levels) {
        return mats.from(out -> Core.subtract(picture, levels, out, mats.empty(), CvType.CV_32F));
    }
}
