package io.physiclaw.vision.change;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/** The drift of the camera's exposure and white balance between two frames. */
final class Exposure {
    private static final int CHANNELS = 3;
    private static final double MOST_DRIFT = 1.25;
    private static final int DARKEST_USEFUL = 16;
    private static final int BRIGHTEST_USEFUL = 250;

    private final double[] gains;

    Exposure(Mat earlier, Mat later) {
        float[] from = thumbnail(earlier);
        float[] to = thumbnail(later);
        gains = IntStream.range(0, CHANNELS)
                .mapToDouble(channel -> gain(from, to, channel))
                .toArray();
    }

    double drift() {
        return Arrays.stream(gains).map(gain -> Math.abs(gain - 1)).max().orElseThrow();
    }

    // The darker frame is raised to the brighter, so that both clip at the same light.
    Mat matchEarlier(Mats mats, Mat picture) {
        return raised(mats, picture, gain -> gain);
    }

    Mat matchLater(Mats mats, Mat picture) {
        return raised(mats, picture, gain -> 1 / gain);
    }

    private Mat raised(Mats mats, Mat picture, DoubleUnaryOperator factor) {
        Mat diagonal = mats.own(Mat.zeros(CHANNELS, CHANNELS, CvType.CV_64F));
        for (int channel = 0; channel < CHANNELS; channel++) {
            diagonal.put(channel, channel, Math.max(1, factor.applyAsDouble(gains[channel])));
        }
        return mats.from(out -> Core.transform(picture, out, diagonal));
    }

    private static double gain(float[] from, float[] to, int channel) {
        double[] ratios = IntStream.iterate(channel, i -> i < from.length, i -> i + CHANNELS)
                .filter(i -> Math.min(from[i], to[i]) >= DARKEST_USEFUL && Math.max(from[i], to[i]) <= BRIGHTEST_USEFUL)
                .mapToDouble(i -> to[i] / from[i])
                .filter(ratio -> Math.max(ratio, 1 / ratio) < MOST_DRIFT)
                .toArray();
        return ratios.length < Thumbnail.SIDE ? 1 : Quantiles.median().computeInPlace(ratios);
    }

    private static float[] thumbnail(Mat frame) {
        try (var mats = new Mats()) {
            return Pixels.values(Thumbnail.of(mats, frame));
        }
    }
}
