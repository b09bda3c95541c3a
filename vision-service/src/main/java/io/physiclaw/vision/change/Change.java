package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import java.util.function.Function;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.imgproc.Imgproc;

/**
 * How a rectangle differs between two frames.
 *
 * @param comparable false if the camera moved too far to say, or if the light or the focus may have made the difference
 * @param regions if not comparable, those in doubt, or none if all is
 */
public record Change(boolean comparable, List<Box> regions, double fraction) {
    private static final Change UNKNOWN = new Change(false, List.of(), 0);
    private static final int NEIGHBOURHOOD_PX = 7;

    /** Takes whole colour frames at half size, since what surrounds the rectangle shows what the camera did. */
    public static Change between(Mat before, Mat after, Rectifier rectifier) {
        if (!before.size().equals(after.size())) {
            return UNKNOWN;
        }
        try (var mats = new Mats()) {
            Mat reference = rectifier.rectify(mats, before);
            Function<Mat, Comparison> with = frame -> new Comparison(
                    mats,
                    new AlignedPictures(before, frame),
                    new AlignedPictures(reference, rectifier.rectify(mats, frame)));
            Comparison best = with.apply(after);
            if (best.changedPixels() > 0) {
                var motion = new CameraMotion(Pixels.grey(mats, before), Pixels.grey(mats, after));
                if (motion.isKnock()) {
                    return UNKNOWN;
                }
                int asTaken = best.changedPixels();
                best = motion.withoutShake(mats, after)
                        .map(with)
                        .filter(steadied -> steadied.changedPixels() < asTaken)
                        .orElse(best);
            }
            Comparison.Fit fit = best.fit();
            return fit == Comparison.Fit.POOR ? UNKNOWN : of(fit == Comparison.Fit.GOOD, best.mask());
        }
    }

    /** Of regions that are known only by their bounds. */
    public static Change in(boolean comparable, List<Box> regions) {
        return new Change(
                comparable, regions, regions.stream().mapToDouble(Box::area).sum());
    }

    private static Change of(boolean comparable, Mat mask) {
        int changed = Core.countNonZero(mask);
        if (changed == 0) {
            return new Change(true, List.of(), 0);
        }
        try (var mats = new Mats()) {
            Mat joined = Pixels.morphed(mats, mask, Imgproc.MORPH_DILATE, NEIGHBOURHOOD_PX);
            List<Box> regions = Pixels.blobs(joined, 1).stream()
                    .map(blob -> Box.of(markedPartOf(blob, mats.own(mask.submat(blob))), mask.size()))
                    .toList();
            return new Change(comparable, regions, (double) changed / mask.total());
        }
    }

    /** Joining has grown the blob, and a text cursor is known by how thin it is. */
    private static Rect markedPartOf(Rect blob, Mat marks) {
        Rect inner = Imgproc.boundingRect(marks);
        return new Rect(blob.x + inner.x, blob.y + inner.y, inner.width, inner.height);
    }
}
