package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/** Compares colour pictures of a screen between which a shadow, a reflection or the exposure may have changed too. */
public final class BoldChanges {
    private static final double SOFTENING_PX = 0.8;
    private static final double FAINTEST_LEVELS = 36;
    /** What a misalignment of most of a pixel does to an edge that both pictures have. */
    private static final double EDGE_SHARE = 0.4;

    private static final int FEWEST_PIXELS = 6;

    /** A whole colour frame at half size, and where the rectangle lies in it. */
    public record Shot(Mat frame, Rectifier rectifier) {
        public Mat picture(Mats mats) {
            return rectifier.rectify(mats, frame);
        }
    }

    private BoldChanges() {}

    /** Differences that a disturbance explains are listed too, but then the frames are not comparable. */
    public static Change between(Shot before, Shot now, Mat watched) {
        try (var mats = new Mats()) {
            var frames = new AlignedPictures(before.frame, now.frame);
            var asTaken = new AlignedPictures(before.picture(mats), now.picture(mats));
            List<Box> regions = between(asTaken.before(), asTaken.after(), watched);
            if (regions.isEmpty() || !before.frame.size().equals(now.frame.size())) {
                return Change.in(true, regions);
            }
            AlignedPictures closest = new CameraMotion(Pixels.grey(mats, before.frame), Pixels.grey(mats, now.frame))
                    .withoutShake(mats, now.frame)
                    .map(frame -> new AlignedPictures(asTaken.before(), now.rectifier.rectify(mats, frame)))
                    .filter(steadied -> Core.countNonZero(mask(mats, steadied, watched, 0))
                            < Core.countNonZero(mask(mats, asTaken, watched, 0)))
                    .orElse(asTaken);
            // The rectangle may lie within one band of the flicker, so the whole frame must say how deep that is.
            double flicker = new ExposureGain(mats, frames, frames).flicker();
            var exposure = new ExposureGain(mats, frames, closest);
            Mat unexplained = mask(mats, exposure.evened(mats, closest), watched, flicker);
            regions = regions(mask(mats, exposure.evenedAsDesk(mats, closest), unexplained, flicker));
            return Change.in(
                    regions.isEmpty() || new Comparison(mats, frames, closest).fit() == Comparison.Fit.GOOD, regions);
        }
    }

    public static List<Box> between(Mat before, Mat now, Mat watched) {
        try (var mats = new Mats()) {
            return regions(mask(mats, new AlignedPictures(before, now), watched, 0));
        }
    }

    private static Mat mask(Mats mats, AlignedPictures pictures, Mat watched, double flicker) {
        AlignedPictures soft = pictures.map(picture -> Pixels.blurred(mats, picture, SOFTENING_PX));
        AlignedPictures edges = soft.map(picture -> Pixels.localRange(mats, picture, 3));
        Mat tolerance = mats.from(out -> Core.max(soft.before(), soft.after(), out));
        tolerance.convertTo(tolerance, -1, flicker);
        Core.max(tolerance, Scalar.all(FAINTEST_LEVELS), tolerance);
        Mat shared = mats.from(out -> Core.min(edges.before(), edges.after(), out));
        Core.addWeighted(tolerance, 1, shared, EDGE_SHARE, 0, tolerance);
        Mat difference = mats.from(out -> Core.absdiff(soft.before(), soft.after(), out));
        Core.compare(difference, tolerance, difference, Core.CMP_GT);
        Mat changed = Pixels.above(mats, Pixels.grey(mats, difference), 0);
        Core.bitwise_and(changed, watched, changed);
        return changed;
    }

    private static List<Box> regions(Mat mask) {
        return Pixels.blobs(mask, FEWEST_PIXELS).stream()
                .map(blob -> Box.of(blob, mask.size()))
                .toList();
    }
}
