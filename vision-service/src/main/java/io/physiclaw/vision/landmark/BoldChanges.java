package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** Compares colour pictures of a screen between which a shadow, a reflection or the exposure may have changed too. */
public final class BoldChanges {
    private static final double SOFTENING_PX = 0.8;
    private static final double FAINTEST_LEVELS = 36;
    /** What a misalignment of most of a pixel does to an edge that both pictures have. */
    private static final double EDGE_SHARE = 0.4;

    private static final int FEWEST_PIXELS = 6;

    private BoldChanges() {}

    public static List<Box> between(Mat before, Mat now, Mat watched) {
        try (var mats = new Mats()) {
            Mat softBefore = Pixels.blurred(mats, before, SOFTENING_PX);
            Mat softNow = Pixels.blurred(mats, now, SOFTENING_PX);
            Mat tolerance = mats.from(
                    out -> Core.min(Pixels.localRange(mats, softBefore, 3), Pixels.localRange(mats, softNow, 3), out));
            tolerance.convertTo(tolerance, -1, EDGE_SHARE, FAINTEST_LEVELS);
            Mat difference = mats.from(out -> Core.absdiff(softBefore, softNow, out));
            Core.compare(difference, tolerance, difference, Core.CMP_GT);
            Mat changed = Pixels.above(mats, Pixels.grey(mats, difference), 0);
            Core.bitwise_and(changed, watched, changed);
            return Pixels.blobs(changed, FEWEST_PIXELS).stream()
                    .map(blob -> Box.of(blob, changed.size()))
                    .toList();
        }
    }
}
