package io.physiclaw.vision.change;

import com.google.common.primitives.Doubles;
import io.physiclaw.vision.image.Mats;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;

/**
 * The gain of each colour between two pictures. A screen that dims looks like a camera that does, so a gain is put down
 * to the camera only as far as the desk, at the frame's rim, shows it too. Gains are logarithms.
 */
final class ExposureGain {
    private static final int CHANNELS = 3;
    private static final int GREEN = 1;
    private static final double SMALLEST_JUMP = 0.08;
    private static final double MOST_DRIFT = 0.25;
    private static final double FLICKER_SPREADS = 1.7;
    private static final double DEEPEST_FLICKER = 0.27;
    private static final double MOST_GAIN = 1;

    private final List<GainHistogram> desk;
    private final List<GainHistogram> picture;

    ExposureGain(Mats mats, AlignedPictures frames, AlignedPictures pictures) {
        desk = GainHistogram.onRim(mats, frames);
        picture = GainHistogram.byLight(mats, pictures);
    }

    /** Without the camera's gain. */
    AlignedPictures evened(Mats mats, AlignedPictures pictures) {
        return raised(mats, pictures, this::ofCamera);
    }

    /** Without all of the desk's gain, which is the better guess where little of the picture is left unclipped. */
    AlignedPictures evenedAsDesk(Mats mats, AlignedPictures pictures) {
        return raised(mats, pictures, this::shownByDesk);
    }

    /** Without the picture's gain, whatever its cause. */
    AlignedPictures levelled(Mats mats, AlignedPictures pictures) {
        return raised(mats, pictures, channel -> Doubles.constrainToRange(ofPicture(channel), -MOST_GAIN, MOST_GAIN));
    }

    double drift() {
        return largest(this::ofCamera);
    }

    /** So large a gain clips or drowns what might have changed. */
    boolean isExtreme() {
        return drift() > MOST_DRIFT;
    }

    /** Whether the room's light has changed, the gain is large, or there is no desk in sight to confirm it. */
    boolean isRelit() {
        double doubt = picture.get(GREEN).spread();
        return largest(channel -> ofDesk(channel) - ofCamera(channel)) > SMALLEST_JUMP + doubt
                || drift() > 2 * SMALLEST_JUMP
                || (!showsDesk() && largest(this::ofPicture) > SMALLEST_JUMP / 2 + doubt);
    }

    boolean isDeskSteady() {
        return showsDesk() && largest(this::ofDesk) <= SMALLEST_JUMP;
    }

    /** How far the gain swings from place to place, as it does in the bands that a rolling shutter makes of flicker. */
    double flicker() {
        double spread = picture.get(GREEN).spread();
        double offCentre = Math.min(spread, Math.abs(ofPicture(GREEN) - ofCamera(GREEN)));
        return Math.min(DEEPEST_FLICKER, FLICKER_SPREADS * spread + offCentre);
    }

    private boolean showsDesk() {
        return desk.get(GREEN).coversMostOfRim();
    }

    private double ofDesk(int channel) {
        return desk.get(channel).median();
    }

    private double ofPicture(int channel) {
        return picture.get(channel).median();
    }

    private double shownByDesk(int channel) {
        return showsDesk() ? ofDesk(channel) : 0;
    }

    private double ofCamera(int channel) {
        double shownByDesk = shownByDesk(channel);
        return Doubles.constrainToRange(ofPicture(channel), Math.min(0, shownByDesk), Math.max(0, shownByDesk));
    }

    private static double largest(IntToDoubleFunction gain) {
        return IntStream.range(0, CHANNELS)
                .mapToDouble(gain)
                .map(Math::abs)
                .max()
                .orElseThrow();
    }

    /** The darker picture is raised to the brighter, so that both clip at the same light. */
    private static AlignedPictures raised(Mats mats, AlignedPictures pictures, IntToDoubleFunction gain) {
        return new AlignedPictures(
                raised(mats, pictures.before(), gain),
                raised(mats, pictures.after(), channel -> -gain.applyAsDouble(channel)));
    }

    private static Mat raised(Mats mats, Mat picture, IntToDoubleFunction gain) {
        Mat diagonal = mats.own(Mat.zeros(CHANNELS, CHANNELS, CvType.CV_64F));
        for (int channel = 0; channel < CHANNELS; channel++) {
            diagonal.put(channel, channel, Math.exp(Math.max(0, gain.applyAsDouble(channel))));
        }
        return mats.from(out -> Core.transform(picture, out, diagonal));
    }
}
