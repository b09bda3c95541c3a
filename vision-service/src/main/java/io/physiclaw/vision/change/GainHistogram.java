package io.physiclaw.vision.change;

import com.google.common.primitives.Ints;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** A histogram of how much one channel's pixels brightened between two pictures, as logarithms. It leaves out clipped pixels. */
final class GainHistogram {
    private static final int SIDE = 64;
    private static final int RIM = 4;
    private static final int DARKEST_LEVEL = 8;
    private static final int CLIPPED_LEVEL = 250;
    private static final double NOISE_LEVELS = 1.5;
    private static final double STEP = 0.005;
    private static final int FARTHEST_STEP = 600;

    private interface Weight {
        double of(int pixel, double from, double to);
    }

    private final double[] weights = new double[2 * FARTHEST_STEP + 1];
    private double total;
    private int count;

    /** Each pixel counts by its light, since noise and reflections falsify the dark ones. */
    static List<GainHistogram> byLight(Mats mats, AlignedPictures pictures) {
        return byChannel(mats, pictures, (pixel, from, to) -> (from + 1) * (to + 1));
    }

    /** Each pixel that is not black counts alike, so that a screen that reaches into the rim is outvoted. */
    static List<GainHistogram> onRim(Mats mats, AlignedPictures frames) {
        return byChannel(
                mats, frames, (pixel, from, to) -> isOnRim(pixel) && Math.max(from, to) >= DARKEST_LEVEL ? 1 : 0);
    }

    boolean coversMostOfRim() {
        return 2 * count > 4 * RIM * (SIDE - RIM);
    }

    double median() {
        return quantile(0.5);
    }

    /** From the median to the nearer quartile, less noise. Flicker spreads both ways, and a real change mostly one. */
    double spread() {
        double spread = Math.min(quantile(0.75) - median(), median() - quantile(0.25));
        return count == 0 ? 0 : Math.sqrt(Math.max(0, spread * spread - NOISE_LEVELS * NOISE_LEVELS * count / total));
    }

    private static List<GainHistogram> byChannel(Mats mats, AlignedPictures pictures, Weight weight) {
        AlignedPictures sample =
                pictures.map(each -> mats.from(out -> Imgproc.resize(each, out, new Size(SIDE, SIDE))));
        float[] from = Pixels.values(sample.before());
        float[] to = Pixels.values(sample.after());
        int channels = sample.before().channels();
        List<GainHistogram> histograms =
                Stream.generate(GainHistogram::new).limit(channels).toList();
        for (int i = 0; i < from.length; i++) {
            histograms.get(i % channels).add(from[i], to[i], weight.of(i / channels, from[i], to[i]));
        }
        return histograms;
    }

    private static boolean isOnRim(int pixel) {
        return Math.min(pixel % SIDE, pixel / SIDE) < RIM || Math.max(pixel % SIDE, pixel / SIDE) >= SIDE - RIM;
    }

    private void add(double from, double to, double weight) {
        if (weight > 0 && Math.max(from, to) < CLIPPED_LEVEL) {
            int step = (int) Math.round(Math.log((to + 1) / (from + 1)) / STEP);
            weights[FARTHEST_STEP + Ints.constrainToRange(step, -FARTHEST_STEP, FARTHEST_STEP)] += weight;
            total += weight;
            count++;
        }
    }

    private double quantile(double share) {
        int step = 0;
        for (double seen = weights[0]; seen < share * total; seen += weights[step]) {
            step++;
        }
        return count == 0 ? 0 : STEP * (step - FARTHEST_STEP);
    }
}
