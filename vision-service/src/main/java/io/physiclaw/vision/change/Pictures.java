package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Arrays;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;

/** Two aligned pictures of one rectangle, with the mask of the part that matters. */
record Pictures(Mat one, Mat other, Mat watched) {
    private static final int NOISE_LEVELS = 5;

    Pictures swapped() {
        return new Pictures(other, one, watched);
    }

    Pictures withOne(Mat altered) {
        return new Pictures(altered, other, watched);
    }

    Pictures inGrey(Mats mats) {
        return new Pictures(Pixels.grey(mats, one), Pixels.grey(mats, other), watched);
    }

    /** The mean difference that exceeds noise, in levels. */
    double distance() {
        try (var mats = new Mats()) {
            Mat difference = mats.from(out -> Core.absdiff(one, other, out));
            Core.subtract(difference, Scalar.all(NOISE_LEVELS), difference);
            return Arrays.stream(Core.mean(difference, watched).val).sum() / one.channels();
        }
    }
}
