package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.image.Rectifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.Mat;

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
            Mat reference = before.picture(mats);
            var pictures = new Pictures(reference, now.picture(mats), watched);
            List<Box> asTaken = regions(pictures);
            if (asTaken.isEmpty() || !before.frame.size().equals(now.frame.size())) {
                return of(true, asTaken);
            }
            Mat later = Bands.matched(mats, before.frame, now.frame).orElse(now.frame);
            Pictures closest = Stream.concat(
                            Stream.of(now.frame, later).distinct(),
                            new CameraMotion(Pixels.grey(mats, before.frame), Pixels.grey(mats, later))
                                    .withoutShake(mats, later).stream())
                    .map(frame -> new Pictures(reference, now.rectifier.rectify(mats, frame), watched))
                    .min(Comparator.comparingInt(each -> Core.countNonZero(mask(mats, each))))
                    .orElseThrow();
            List<Box> regions = regions(closest);
            return of(regions.isEmpty() || !Disturbance.explains(mats, before.frame, later, closest, closest), regions);
        }
    }

    public static List<Box> between(Mat before, Mat now, Mat watched) {
        return regions(new Pictures(before, now, watched));
    }

    static Mat mask(Mats mats, Pictures pictures) {
        Mat one = Pixels.blurred(mats, pictures.one(), SOFTENING_PX);
        Mat other = Pixels.blurred(mats, pictures.other(), SOFTENING_PX);
        Mat tolerance =
                mats.from(out -> Core.min(Pixels.localRange(mats, one, 3), Pixels.localRange(mats, other, 3), out));
        tolerance.convertTo(tolerance, -1, EDGE_SHARE, FAINTEST_LEVELS);
        Mat difference = mats.from(out -> Core.absdiff(one, other, out));
        Core.compare(difference, tolerance, difference, Core.CMP_GT);
        Mat changed = Pixels.above(mats, difference.channels() == 1 ? difference : Pixels.grey(mats, difference), 0);
        Core.bitwise_and(changed, pictures.watched(), changed);
        return changed;
    }

    private static List<Box> regions(Pictures pictures) {
        try (var mats = new Mats()) {
            return Pixels.blobs(mask(mats, pictures), FEWEST_PIXELS).stream()
                    .map(blob -> Box.of(blob, pictures.one().size()))
                    .toList();
        }
    }

    private static Change of(boolean comparable, List<Box> regions) {
        return new Change(
                comparable, regions, regions.stream().mapToDouble(Box::area).sum());
    }
}
