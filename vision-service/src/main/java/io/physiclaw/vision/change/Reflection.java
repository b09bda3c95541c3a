package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * A reflection that only one of two pictures has. It lifts what is under it towards white, and fades out gradually,
 * whereas whatever a phone draws has an edge.
 */
final class Reflection {
    private static final int CELL_PX = 8;
    /** Far enough to leave out the bright dots in a lamp. */
    private static final int SMOOTHING_CELLS = 2;

    private static final double FAINTEST_OPACITY = 0.12;
    /** Of the peak, over two cells. */
    private static final double STEEPEST_SHARE = 0.6;

    private static final double FADED_SHARE = 0.4;
    private static final double BEYOND_WHITE = 1.15;
    private static final int DIMMEST_WHITE = 190;

    private final int columns;
    private final int rows;
    /** Of the reflection, in each cell; NaN where nothing is watched. */
    private final float[] opacities;

    private Reflection(int columns, int rows, float[] opacities) {
        this.columns = columns;
        this.rows = rows;
        this.opacities = opacities;
    }

    /** Lays the other grey picture's reflection over the first. */
    static Optional<Pictures> matched(Mats mats, Pictures pictures) {
        Mat one = cells(mats, pictures.one());
        double white = BEYOND_WHITE * Math.max(DIMMEST_WHITE, Core.minMaxLoc(one).maxVal);
        return Optional.of(measured(one, cells(mats, pictures.other()), cells(mats, pictures.watched()), white))
                .filter(Reflection::isBroad)
                .map(Reflection::smoothed)
                .filter(Reflection::fadesOut)
                .map(reflection -> pictures.withOne(reflection.over(mats, pictures.one(), white)));
    }

    private static Reflection measured(Mat one, Mat other, Mat coverage, double white) {
        float[] seen = Pixels.values(coverage);
        float[] from = Pixels.values(one);
        float[] opacities = Pixels.values(other);
        for (int i = 0; i < opacities.length; i++) {
            opacities[i] = seen[i] < 255 ? Float.NaN : (float) ((opacities[i] - from[i]) / (white - from[i]));
        }
        return new Reflection(coverage.cols(), coverage.rows(), opacities);
    }

    private boolean isBroad() {
        long lifted = known().filter(opacity -> opacity >= FAINTEST_OPACITY).count();
        return lifted > 4 * SMOOTHING_CELLS * SMOOTHING_CELLS
                && known().filter(opacity -> opacity <= -FAINTEST_OPACITY).count() < lifted / 4;
    }

    /** By the median, which keeps edges. */
    private Reflection smoothed() {
        var smooth = new float[opacities.length];
        var near = new float[(2 * SMOOTHING_CELLS + 1) * (2 * SMOOTHING_CELLS + 1)];
        for (int i = 0; i < smooth.length; i++) {
            int count = 0;
            for (int y = i / columns - SMOOTHING_CELLS; y <= i / columns + SMOOTHING_CELLS; y++) {
                for (int x = i % columns - SMOOTHING_CELLS; x <= i % columns + SMOOTHING_CELLS; x++) {
                    near[count] = at(x, y);
                    count += Float.isNaN(near[count]) ? 0 : 1;
                }
            }
            Arrays.sort(near, 0, count);
            smooth[i] = count == 0 ? Float.NaN : near[count / 2];
        }
        return new Reflection(columns, rows, smooth);
    }

    private boolean fadesOut() {
        double peak = known().max().orElse(0);
        return peak >= FAINTEST_OPACITY
                && known().anyMatch(opacity -> opacity < FADED_SHARE * peak)
                && known().allMatch(opacity -> opacity > -FAINTEST_OPACITY)
                && IntStream.range(0, opacities.length)
                        .noneMatch(i -> Math.abs(opacities[i] - at(i % columns + 2, i / columns))
                                        > STEEPEST_SHARE * peak
                                || Math.abs(opacities[i] - at(i % columns, i / columns + 2)) > STEEPEST_SHARE * peak);
    }

    private Mat over(Mats mats, Mat picture, double white) {
        Mat coarse = mats.own(new Mat(rows, columns, CvType.CV_32F));
        coarse.put(0, 0, opacities);
        Core.patchNaNs(coarse, 0);
        Mat opacity = Pixels.resized(mats, coarse, picture.cols(), picture.rows());
        Mat lift = mats.from(out -> picture.convertTo(out, CvType.CV_32F, -1, white));
        Core.multiply(lift, opacity, lift);
        return mats.from(out -> Core.add(picture, lift, out, mats.empty(), CvType.CV_8U));
    }

    private DoubleStream known() {
        return IntStream.range(0, opacities.length)
                .mapToDouble(i -> opacities[i])
                .filter(Double::isFinite);
    }

    private float at(int x, int y) {
        return x < 0 || y < 0 || x >= columns || y >= rows ? Float.NaN : opacities[y * columns + x];
    }

    private static Mat cells(Mats mats, Mat grey) {
        // Whole cells take OpenCV's fast path.
        int side = Math.min(CELL_PX, Math.min(grey.rows(), grey.cols()));
        Mat whole = mats.own(grey.submat(0, grey.rows() / side * side, 0, grey.cols() / side * side));
        return Pixels.scaled(mats, whole, 1.0 / side);
    }
}
