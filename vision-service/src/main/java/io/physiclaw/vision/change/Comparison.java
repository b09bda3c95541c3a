package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Compares two pictures after evening out their light, and says how far the differences that remain can be trusted. */
final class Comparison {
    enum Fit {
        GOOD,
        /** The marks may be a reflection's, but the rest is unchanged. */
        POOR_WHERE_MARKED,
        POOR
    }

    private static final double SMALLEST_DEFOCUS = 0.08;
    private static final int FAINTEST_OFFSET_LEVELS = 3;
    /** An offset is a median over this share of the picture's width, which no button or switch can sway. */
    private static final double WINDOW_SHARE = 0.33;

    private static final double TELLING_SHARE = 0.3;
    private static final double LEAST_REDRAWN_SHARE = 0.03;
    private static final double WHOLE_SCREEN_SHARE = 0.8;

    private final Mats mats;
    private final AlignedPictures pictures;
    private final ExposureGain exposure;
    private final Residual residual;

    Comparison(Mats mats, AlignedPictures frames, AlignedPictures pictures) {
        this.mats = mats;
        this.pictures = pictures;
        exposure = new ExposureGain(mats, frames, pictures);
        residual = new Residual(mats, exposure.evened(mats, pictures), exposure.flicker(), exposure.drift());
    }

    Mat mask() {
        return residual.mask();
    }

    int changedPixels() {
        return Core.countNonZero(mask());
    }

    /** A change of light can hide a small change or mimic one, so on a poor fit only a plain change counts. */
    Fit fit() {
        if (changedPixels() == 0) {
            return exposure.isExtreme() ? Fit.POOR : Fit.GOOD;
        }
        if (exposure.isDeskSteady() && changedPixels() > WHOLE_SCREEN_SHARE * mask().total()) {
            return Fit.GOOD;
        }
        Fit fit = exposure.isRelit() || residual.defocus() > SMALLEST_DEFOCUS
                ? Fit.POOR
                : mayBeReflection() ? Fit.POOR_WHERE_MARKED : Fit.GOOD;
        return fit == Fit.GOOD
                        || ShapeDifference.differPlainly(mats, exposure.levelled(mats, pictures), residual.defocus())
                ? Fit.GOOD
                : fit;
    }

    private boolean mayBeReflection() {
        AlignedPictures cells = residual.cells();
        Mat risen = risen(cells.before(), cells.after());
        Mat fallen = risen(cells.after(), cells.before());
        if (shareOfMarksIn(mats.from(out -> Core.max(majority(risen), majority(fallen), out))) > TELLING_SHARE) {
            return true;
        }
        // A faint reflection shows only on what is darkest, but it neither draws nor turns one colour into another.
        Mat recoloured = mats.from(out -> Core.min(anyColour(risen), anyColour(fallen), out));
        return shareOfMarksIn(recoloured) < TELLING_SHARE
                && Stream.of(cells.map(each -> Pixels.grey(mats, each)), residual.grey())
                        .allMatch(grey -> shareOfMarksIn(ShapeDifference.redrawn(mats, grey)) < LEAST_REDRAWN_SHARE);
    }

    private Mat risen(Mat from, Mat to) {
        return Pixels.above(mats, mats.from(out -> Core.subtract(to, from, out)), FAINTEST_OFFSET_LEVELS);
    }

    private Mat majority(Mat votes) {
        double side = (int) (WINDOW_SHARE * votes.cols()) | 1;
        return anyColour(Pixels.above(mats, mats.from(out -> Imgproc.blur(votes, out, new Size(side, side))), 127));
    }

    private Mat anyColour(Mat marks) {
        return Pixels.above(mats, Pixels.grey(mats, marks), 0);
    }

    private double shareOfMarksIn(Mat area) {
        Mat pixels = mats.from(out -> Imgproc.resize(area, out, mask().size(), 0, 0, Imgproc.INTER_NEAREST));
        return Core.mean(pixels, mask()).val[0] / 255;
    }
}
