package io.physiclaw.vision.change;

import com.google.common.math.Quantiles;
import com.google.common.primitives.Doubles;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * A jump of the camera's exposure or white balance, too large to pass for drift. Its witness is the desk, or the whole
 * frame if the desk is black or clipped.
 */
final class Recolouring {
    private static final int CHANNELS = 3;
    private static final int FEWEST_WITNESSES = 200;
    private static final double SMALLEST_JUMP = 1.08;
    private static final double LARGEST_JUMP = 2.5;
    private static final int DARKEST_USEFUL = 12;
    private static final int BRIGHTEST_USEFUL = 245;
    private static final double LIKE_THE_WITNESSES = 1.15;
    /** The weight of the witnesses' own gains, as if they were samples of this level. */
    private static final double PRIOR_LEVEL = 100;

    @SuppressWarnings("ArrayRecordComponent")
    private record Sample(boolean onRim, double[] from, double[] to) {
        double gain() {
            return (to[0] + to[1] + to[2]) / (from[0] + from[1] + from[2]);
        }
    }

    private Recolouring() {}

    /** Raises the darker picture to the brighter, so that both clip at the same light. */
    static Optional<Pictures> matched(Mats mats, Mat oneFrame, Mat otherFrame, Pictures pictures) {
        List<Sample> samples =
                samples(Pixels.values(Thumbnail.of(mats, oneFrame)), Pixels.values(Thumbnail.of(mats, otherFrame)));
        List<Sample> rim = samples.stream().filter(Sample::onRim).toList();
        List<Sample> witnesses = rim.size() >= FEWEST_WITNESSES ? rim : samples;
        if (witnesses.size() < Thumbnail.SIDE) {
            return Optional.empty();
        }
        return median(witnesses.stream().mapToDouble(Sample::gain)) >= 1
                ? raised(mats, samples, witnesses, pictures)
                : raised(mats, reversed(samples), reversed(witnesses), pictures.swapped());
    }

    private static Optional<Pictures> raised(
            Mats mats, List<Sample> samples, List<Sample> witnesses, Pictures pictures) {
        double[] gains = IntStream.range(0, CHANNELS)
                .mapToDouble(channel ->
                        median(witnesses.stream().mapToDouble(each -> each.to[channel] / each.from[channel])))
                .toArray();
        double gain = median(witnesses.stream().mapToDouble(Sample::gain));
        if (gain > LARGEST_JUMP || Arrays.stream(gains).allMatch(each -> Math.max(each, 1 / each) < SMALLEST_JUMP)) {
            return Optional.empty();
        }
        List<Sample> alike = samples.stream()
                .filter(each -> Math.max(each.gain() / gain, gain / each.gain()) < LIKE_THE_WITNESSES)
                .toList();
        Mat mixing = mixing(mats, alike, gains);
        return Optional.of(pictures.withOne(mats.from(out -> Core.transform(pictures.one(), out, mixing))));
    }

    /** A change of white balance mixes the channels too, which a grey desk cannot show. */
    private static Mat mixing(Mats mats, List<Sample> samples, double[] gains) {
        Mat from = mats.own(Mat.zeros(CHANNELS + samples.size(), CHANNELS, CvType.CV_64F));
        Mat to = mats.own(from.clone());
        for (int channel = 0; channel < CHANNELS; channel++) {
            from.put(channel, channel, PRIOR_LEVEL);
            to.put(channel, channel, PRIOR_LEVEL * gains[channel]);
        }
        for (int i = 0; i < samples.size(); i++) {
            from.put(CHANNELS + i, 0, samples.get(i).from);
            to.put(CHANNELS + i, 0, samples.get(i).to);
        }
        return mats.own(mats.from(out -> Core.solve(from, to, out, Core.DECOMP_NORMAL | Core.DECOMP_CHOLESKY))
                .t());
    }

    private static List<Sample> samples(float[] from, float[] to) {
        return IntStream.range(0, from.length / CHANNELS)
                .filter(i -> isUseful(from, i) && isUseful(to, i))
                .mapToObj(i -> new Sample(Thumbnail.isOnRim(i), colour(from, i), colour(to, i)))
                .toList();
    }

    private static List<Sample> reversed(List<Sample> samples) {
        return samples.stream()
                .map(each -> new Sample(each.onRim, each.to, each.from))
                .toList();
    }

    private static boolean isUseful(float[] thumbnail, int pixel) {
        double[] colour = colour(thumbnail, pixel);
        return Doubles.min(colour) >= DARKEST_USEFUL && Doubles.max(colour) <= BRIGHTEST_USEFUL;
    }

    private static double[] colour(float[] thumbnail, int pixel) {
        int first = CHANNELS * pixel;
        return new double[] {thumbnail[first], thumbnail[first + 1], thumbnail[first + 2]};
    }

    private static double median(DoubleStream values) {
        return Quantiles.median().computeInPlace(values.toArray());
    }
}
