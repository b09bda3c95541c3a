package io.physiclaw.vision.text;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Gives text back some of what glare takes from it. */
final class Contrast {
    private static final double WANTED_LEVELS = 100;
    private static final double MOST_GAIN = 4;
    private static final int GLYPH_PX = 15;
    private static final int PAPER_PX = 29;
    private static final double UNIT_GAIN = 64;

    private Contrast() {}

    /** Strengthens the detail wherever nothing near it is bold. The detector would pass over pale text there. */
    static Mat evened(Mats mats, Mat colour) {
        Mat grey = Pixels.grey(mats, colour);
        Mat range = mean(mats, Pixels.localRange(mats, Pixels.blurred(mats, grey, 0.8), GLYPH_PX), GLYPH_PX / 2);
        Core.max(range, Scalar.all(WANTED_LEVELS / MOST_GAIN), range);
        Mat extraGain = mats.from(out -> Core.divide(WANTED_LEVELS * UNIT_GAIN, range, out));
        Core.subtract(extraGain, Scalar.all(UNIT_GAIN), extraGain);

        Mat paper = mean(mats, grey, PAPER_PX);
        Mat evened = mats.from(out -> Core.add(colour, excess(mats, grey, paper, extraGain), out));
        Core.subtract(evened, excess(mats, paper, grey, extraGain), evened);
        return evened;
    }

    private static Mat excess(Mats mats, Mat one, Mat other, Mat gain) {
        Mat excess = mats.from(out -> Core.subtract(one, other, out));
        Core.multiply(excess, gain, excess, 1 / UNIT_GAIN);
        return mats.from(out -> Core.merge(List.of(excess, excess, excess), out));
    }

    private static Mat mean(Mats mats, Mat image, int sidePx) {
        return mats.from(out -> Imgproc.blur(image, out, new Size(sidePx, sidePx)));
    }
}
