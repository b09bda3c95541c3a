package io.physiclaw.vision.change;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.stream.IntStream;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Measures the drift of the camera's exposure and white balance between two frames. */
final class Exposure {
    private static final int THUMBNAIL_PX = 48;
    private static final double MOST_DRIFT = 1.25;
    private static final int DARKEST_USEFUL = 16;
    private static final int BRIGHTEST_USEFUL = 250;

    private Exposure() {}

    /** What to multiply each channel of a frame by, to match the reference. */
    static Scalar gain(Mat frame, Mat reference) {
        float[] from = thumbnail(frame);
        float[] to = thumbnail(reference);
        return new Scalar(gain(from, to, 0), gain(from, to, 1), gain(from, to, 2));
    }

    private static double gain(float[] from, float[] to, int channel) {
        double[] ratios = IntStream.iterate(channel, i -> i < from.length, i -> i + 3)
                .filter(i -> Math.min(from[i], to[i]) >= DARKEST_USEFUL && Math.max(from[i], to[i]) <= BRIGHTEST_USEFUL)
                .mapToDouble(i -> to[i] / from[i])
                .filter(ratio -> Math.max(ratio, 1 / ratio) < MOST_DRIFT)
                .toArray();
        return ratios.length < THUMBNAIL_PX ? 1 : Quantiles.median().computeInPlace(ratios);
    }

    private static float[] thumbnail(Mat frame) {
        try (var mats = new Mats()) {
            return Pixels.values(mats.from(out -> Imgproc.resize(frame, out, new Size(THUMBNAIL_PX, THUMBNAIL_PX))));
        }
    }
}
