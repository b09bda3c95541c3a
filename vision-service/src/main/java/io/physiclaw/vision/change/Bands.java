package io.physiclaw.vision.change;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** The bands that flickering light leaves under a rolling shutter. They run along the frame's rows, and drift. */
final class Bands {
    private static final int COLUMNS = 96;
    private static final int ROWS_PER_STRIP = 4;
    private static final int DARKEST_USEFUL = 16;
    private static final int BRIGHTEST_USEFUL = 250;
    private static final double FAINTEST_SWING = 1.03;
    private static final int FEWEST_TURNS = 5;
    private static final double DEEPEST = 1.35;

    private Bands() {}

    /** The later frame with the earlier one's bands, if their bands differ. */
    static Optional<Mat> matched(Mats mats, Mat before, Mat after) {
        float[] from = strips(mats, before);
        float[] to = strips(mats, after);
        double[] gains = IntStream.range(0, from.length / COLUMNS)
                .mapToDouble(strip -> gain(from, to, strip))
                .toArray();
        List<Integer> turns = turns(gains);
        if (turns.size() < FEWEST_TURNS) {
            return Optional.empty();
        }
        int period = (int) Math.round(2.0 * (turns.get(turns.size() - 1) - turns.get(1)) / (turns.size() - 2));
        // What does not swing, such as a popup's veil, is left as it is.
        double[] evening = IntStream.range(0, gains.length)
                .mapToDouble(strip -> meanAround(gains, strip, Math.min(period, gains.length)) / gains[strip])
                .toArray();
        if (Arrays.stream(evening).anyMatch(factor -> Math.max(factor, 1 / factor) > DEEPEST)) {
            return Optional.empty();
        }
        Mat column = mats.own(new Mat(gains.length, 1, CvType.CV_32F));
        column.put(0, 0, evening);
        float[] factors = Pixels.values(Pixels.resized(mats, column, 1, after.rows()));
        Mat matched = mats.own(after.clone());
        for (int y = 0; y < factors.length; y++) {
            Mat row = mats.own(matched.row(y));
            row.convertTo(row, -1, factors[y]);
        }
        return Optional.of(matched);
    }

    /** By the median, since a band spans the frame and what changes on a screen does not. */
    private static double gain(float[] from, float[] to, int strip) {
        double[] ratios = IntStream.range(strip * COLUMNS, (strip + 1) * COLUMNS)
                .filter(i -> Math.min(from[i], to[i]) >= DARKEST_USEFUL && Math.max(from[i], to[i]) <= BRIGHTEST_USEFUL)
                .mapToDouble(i -> to[i] / from[i])
                .toArray();
        return ratios.length == 0 ? 1 : Quantiles.median().computeInPlace(ratios);
    }

    private static double meanAround(double[] gains, int strip, int count) {
        int first = Math.max(0, Math.min(strip - count / 2, gains.length - count));
        return Arrays.stream(gains, first, first + count).sum() / count;
    }

    /** Where the gain turns from rising to falling, or back. The first may be just the frame's edge. */
    private static List<Integer> turns(double[] gains) {
        List<Integer> turns = new ArrayList<>();
        boolean rising = true;
        int extreme = 0;
        for (int strip = 1; strip < gains.length; strip++) {
            double ratio = gains[strip] / gains[extreme];
            if (rising == (ratio > 1)) {
                extreme = strip;
            } else if (Math.max(ratio, 1 / ratio) > FAINTEST_SWING) {
                turns.add(extreme);
                rising = !rising;
                extreme = strip;
            }
        }
        return turns;
    }

    private static float[] strips(Mats mats, Mat frame) {
        var size = new Size(COLUMNS, Math.max(1, frame.rows() / ROWS_PER_STRIP));
        return Pixels.values(Pixels.grey(mats, mats.from(out -> Imgproc.resize(frame, out, size))));
    }
}
