package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * How a rectangle differs between two frames.
 *
 * @param comparable false if the camera moved too far to say, or the light, its exposure, its focus or a reflection changed
 */
public record Change(boolean comparable, List<Box> regions, double fraction) {
    private static final Change UNKNOWN = new Change(false, List.of(), 0);
    private static final int NEIGHBOURHOOD_PX = 7;

    /** The later frame, perhaps corrected, with its rectangle and where that differs. */
    private record Attempt(Mat frame, Mat picture, Exposure exposure, Mat mask) {
        int changed() {
            return Core.countNonZero(mask);
        }

        Attempt improvedBy(Function<Mat, Optional<Attempt>> correction) {
            return changed() == 0
                    ? this
                    : correction
                            .apply(frame)
                            .filter(corrected -> corrected.changed() < changed())
                            .orElse(this);
        }
    }

    /** Takes whole colour frames at half size, since what surrounds the rectangle shows what the camera did. */
    public static Change between(Mat before, Mat after, Rectifier rectifier) {
        if (!before.size().equals(after.size())) {
            return UNKNOWN;
        }
        try (var mats = new Mats()) {
            Mat reference = rectifier.rectify(mats, before);
            Function<Mat, Attempt> attempt = frame -> {
                Mat picture = rectifier.rectify(mats, frame);
                var exposure = new Exposure(before, frame);
                return new Attempt(frame, picture, exposure, Difference.mask(mats, reference, picture, exposure));
            };
            Attempt asTaken = attempt.apply(after);
            Attempt even = asTaken.improvedBy(
                    frame -> Bands.matched(mats, before, frame).map(attempt));
            if (even.changed() == 0) {
                return of(even.mask);
            }
            var motion = new CameraMotion(Pixels.grey(mats, before), Pixels.grey(mats, even.frame));
            if (motion.isKnock()) {
                return UNKNOWN;
            }
            Attempt best =
                    even.improvedBy(frame -> motion.withoutShake(mats, frame).map(attempt));
            // A disturbance may hide a small change as well as feign one.
            return best.changed() > 0 && isDisturbed(mats, before, reference, best) ? UNKNOWN : of(best.mask);
        }
    }

    private static boolean isDisturbed(Mats mats, Mat before, Mat reference, Attempt later) {
        Mat whole = mats.own(new Mat(reference.size(), CvType.CV_8U, Scalar.all(255)));
        var evened = new Pictures(
                later.exposure.matchEarlier(mats, reference), later.exposure.matchLater(mats, later.picture), whole);
        return Disturbance.explains(mats, before, later.frame, new Pictures(reference, later.picture, whole), evened);
    }

    private static Change of(Mat mask) {
        int changed = Core.countNonZero(mask);
        if (changed == 0) {
            return new Change(true, List.of(), 0);
        }
        try (var mats = new Mats()) {
            Mat joined = Pixels.morphed(mats, mask, Imgproc.MORPH_DILATE, NEIGHBOURHOOD_PX);
            List<Box> regions = Pixels.blobs(joined, 1).stream()
                    .map(blob -> Box.of(markedPartOf(blob, mats.own(mask.submat(blob))), mask.size()))
                    .toList();
            return new Change(true, regions, (double) changed / mask.total());
        }
    }

    /** Joining has grown the blob, and a text cursor is known by how thin it is. */
    private static Rect markedPartOf(Rect blob, Mat marks) {
        Rect inner = Imgproc.boundingRect(marks);
        return new Rect(blob.x + inner.x, blob.y + inner.y, inner.width, inner.height);
    }
}
