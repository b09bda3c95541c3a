package io.physiclaw.vision.button;

import com.google.common.math.PairedStatsAccumulator;
import com.google.common.math.Quantiles;
import com.google.common.math.Stats;
import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Comparator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * The AssistiveTouch button is a nest of discs, each lighter than the one around it. It is translucent, so its levels
 * depend on what lies under it, but the radii at which they step do not. This measures those steps around any point.
 */
public final class ButtonRings {
    private static final int RAYS = 32;
    private static final double SOFTENING_PX = 0.6;

    /** Nearer the centre, the rays share their pixels. */
    private static final int FIRST_RADIUS_PX = 6;

    /** In the search, slopes well above this count alike, so that bold text under the button cannot drown its rings. */
    private static final double CLEAR_LEVELS_PER_PX = 2.5;

    /** Steps that vary by less than this are noise, however well they agree. */
    static final double FAINTEST_LEVELS_PER_PX = 0.5;

    /** @param score about 1 on the button, and about 0.7 or less on a single disc or on clutter */
    public record Match(int x, int y, double score) {}

    private final int width;
    private final int height;
    private final int reach;
    private final float[] across;
    private final float[] down;
    private final float[] damping;
    private final double[] cos = new double[RAYS];
    private final double[] sin = new double[RAYS];
    private final int[][] offsets;

    /** @param reach the rings lie within this many pixels of their centre */
    public ButtonRings(Mat grey, int reach) {
        this.reach = reach;
        width = grey.cols();
        height = grey.rows();
        try (var mats = new Mats()) {
            Mat soft = Pixels.blurred(mats, mats.from(out -> grey.convertTo(out, CvType.CV_32F)), SOFTENING_PX);
            Mat slopeAcross = mats.from(out -> Imgproc.Sobel(soft, out, -1, 1, 0, 3, 1 / 8.0));
            Mat slopeDown = mats.from(out -> Imgproc.Sobel(soft, out, -1, 0, 1, 3, 1 / 8.0));
            Mat steepness = mats.from(out -> Core.magnitude(slopeAcross, slopeDown, out));
            Core.add(steepness, Scalar.all(CLEAR_LEVELS_PER_PX), steepness);
            across = Pixels.values(slopeAcross);
            down = Pixels.values(slopeDown);
            damping = Pixels.values(mats.from(out -> Core.divide(1, steepness, out)));
        }
        offsets = new int[reach][RAYS];
        for (int ray = 0; ray < RAYS; ray++) {
            cos[ray] = Math.cos(2 * Math.PI * ray / RAYS);
            sin[ray] = Math.sin(2 * Math.PI * ray / RAYS);
            for (int radius = 0; radius < reach; radius++) {
                offsets[radius][ray] = (int) (Math.round(radius * sin[ray]) * width + Math.round(radius * cos[ray]));
            }
        }
    }

    /** The likeliest centre among the points that have all their rings inside the picture. */
    public Match find(double[] learned) {
        double mean = Stats.meanOf(learned);
        Match likeliest = best((x, y) -> IntStream.range(FIRST_RADIUS_PX, reach)
                .mapToDouble(radius -> (learned[radius] - mean) * clarity(x, y, radius))
                .sum());
        double[] seen = stepsAround(likeliest.x(), likeliest.y());
        var pairs = new PairedStatsAccumulator();
        IntStream.range(FIRST_RADIUS_PX, reach).forEach(radius -> pairs.add(learned[radius], seen[radius]));
        double spreads = pairs.xStats().populationStandardDeviation()
                * Math.max(pairs.yStats().populationStandardDeviation(), FAINTEST_LEVELS_PER_PX);
        return new Match(likeliest.x(), likeliest.y(), pairs.populationCovariance() / spreads);
    }

    /** The point around which rings, of whatever radii, are sharpest. */
    Match findAny() {
        return best((x, y) -> Stats.of(stepsAround(x, y)).populationStandardDeviation());
    }

    /** For each whole radius, the levels per pixel by which the picture gets lighter inward along most rays. */
    double[] stepsAround(int x, int y) {
        var steps = new double[reach];
        var slopes = new double[RAYS];
        for (int radius = FIRST_RADIUS_PX; radius < reach; radius++) {
            for (int ray = 0; ray < RAYS; ray++) {
                slopes[ray] = inward(y * width + x + offsets[radius][ray], ray);
            }
            steps[radius] = Quantiles.median().computeInPlace(slopes);
        }
        return steps;
    }

    /** A rough step at one radius, cheap enough to take at every point. */
    private double clarity(int x, int y, int radius) {
        double sum = 0;
        for (int ray = 0; ray < RAYS; ray++) {
            int at = y * width + x + offsets[radius][ray];
            sum += inward(at, ray) * damping[at];
        }
        return sum;
    }

    private double inward(int at, int ray) {
        return -(across[at] * cos[ray] + down[at] * sin[ray]);
    }

    private Match best(ToDoubleBiFunction<Integer, Integer> score) {
        return IntStream.range(reach, height - reach)
                .boxed()
                .flatMap(y ->
                        IntStream.range(reach, width - reach).mapToObj(x -> new Match(x, y, score.applyAsDouble(x, y))))
                .max(Comparator.comparingDouble(Match::score))
                .orElseThrow(() -> new Problem("The area searched for the button is smaller than its rings."));
    }
}
