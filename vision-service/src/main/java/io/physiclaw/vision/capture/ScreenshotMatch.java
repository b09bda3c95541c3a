package io.physiclaw.vision.capture;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * Finds where a phone's own screenshot shows something other than the camera does. Their levels have little in common,
 * so it compares their fine detail, and lets each have several times the other's contrast.
 */
public final class ScreenshotMatch {
    private static final double ASPECT_TOLERANCE = 0.03;

    /** Lengths are in pixels of a picture this wide, so that they hold for any camera. */
    private static final int WIDTH_PX = 600;

    private static final double LENS_BLUR_PX = 1;

    /** A soft lens, or a phone that is small in the frame, blurs by up to so many more steps. */
    private static final int SOFTER_STEPS = 4;

    private static final double SOFTER_STEP_PX = 1;
    private static final double FINEST_PX = 1.4;
    private static final double COARSEST_PX = 4;
    private static final int MISALIGNMENT_SQUARE_PX = 3;
    private static final int FARTHEST_SHIFT_PX = 12;

    private static final double CONTRAST_RATIO = 3;
    private static final double NOISE_LEVELS = 7;
    private static final int FEWEST_PIXELS = 4;
    private static final int NEIGHBOURHOOD_PX = 7;

    private ScreenshotMatch() {}

    /** @param ignored parts that a screenshot leaves out, or that change by themselves */
    public static List<Box> differences(Mat camera, Mat screenshot, List<Box> ignored) {
        double aspect = (double) camera.rows() / camera.cols();
        if (Math.abs(screenshot.rows() / aspect / screenshot.cols() - 1) > ASPECT_TOLERANCE) {
            return List.of(Box.WHOLE);
        }
        try (var mats = new Mats()) {
            var size = new Size(WIDTH_PX, Math.round(WIDTH_PX * aspect));
            Mat watched = mats.own(new Mat(size, CvType.CV_8U, Scalar.all(255)));
            ignored.forEach(box -> Imgproc.rectangle(watched, box.in(size), Scalar.all(0), Imgproc.FILLED));
            Mat seen = detail(mats, camera, size);
            Mat shot = Pixels.blurred(mats, detail(mats, screenshot, size), LENS_BLUR_PX);
            shot = aligned(mats, shot, seen, watched);
            List<Box> fewest = differences(mats, seen, shot, watched);
            for (int step = 0; step < SOFTER_STEPS && !fewest.isEmpty(); step++) {
                shot = Pixels.blurred(mats, shot, SOFTER_STEP_PX);
                List<Box> found = differences(mats, seen, shot, watched);
                fewest = found.size() < fewest.size() ? found : fewest;
            }
            return fewest;
        }
    }

    private static List<Box> differences(Mats mats, Mat seen, Mat shot, Mat watched) {
        Mat unlike = unexplained(mats, seen, shot);
        Core.bitwise_or(unlike, unexplained(mats, shot, seen), unlike);
        Core.bitwise_and(unlike, watched, unlike);
        int specks = FEWEST_PIXELS + NEIGHBOURHOOD_PX * (NEIGHBOURHOOD_PX + 1);
        return Pixels.blobs(Pixels.morphed(mats, unlike, Imgproc.MORPH_DILATE, NEIGHBOURHOOD_PX), specks).stream()
                .map(blob -> Box.of(blob, seen.size()))
                .toList();
    }

    private static Mat detail(Mats mats, Mat grey, Size size) {
        Mat levels = mats.from(out -> Imgproc.resize(grey, out, size, 0, 0, Imgproc.INTER_AREA));
        levels.convertTo(levels, CvType.CV_32F);
        return mats.from(out ->
                Core.subtract(Pixels.blurred(mats, levels, FINEST_PX), Pixels.blurred(mats, levels, COARSEST_PX), out));
    }

    /** Takes up the calibration's error in the display's outline. A screen that has scrolled further stays unlike. */
    private static Mat aligned(Mats mats, Mat shot, Mat seen, Mat watched) {
        Mat masked = mats.own(Mat.zeros(shot.size(), CvType.CV_32F));
        shot.copyTo(masked, watched);
        // Not phase correlation, which weighs most the finest detail, where a soft lens leaves only noise.
        int reach = FARTHEST_SHIFT_PX;
        Mat padded =
                mats.from(out -> Core.copyMakeBorder(masked, out, reach, reach, reach, reach, Core.BORDER_CONSTANT));
        Point best =
                Core.minMaxLoc(mats.from(out -> Imgproc.matchTemplate(padded, seen, out, Imgproc.TM_CCORR))).maxLoc;
        Mat shift = mats.own(Mat.eye(2, 3, CvType.CV_32F));
        shift.put(0, 2, best.x - reach);
        shift.put(1, 2, best.y - reach);
        return mats.from(out ->
                Imgproc.warpAffine(shot, out, shift, shot.size(), Imgproc.INTER_LINEAR | Imgproc.WARP_INVERSE_MAP));
    }

    /** Where one picture has a mark, light or dark, of which the other has no trace nearby. */
    private static Mat unexplained(Mats mats, Mat one, Mat other) {
        Mat lighter = above(mats, one, other);
        Core.bitwise_or(lighter, above(mats, negated(mats, one), negated(mats, other)), lighter);
        return lighter;
    }

    private static Mat above(Mats mats, Mat one, Mat other) {
        Mat most = Pixels.morphed(mats, other, Imgproc.MORPH_DILATE, MISALIGNMENT_SQUARE_PX);
        Core.max(most, Scalar.all(0), most);
        most.convertTo(most, -1, CONTRAST_RATIO, NOISE_LEVELS);
        return Pixels.above(mats, one, most);
    }

    private static Mat negated(Mats mats, Mat picture) {
        return mats.from(out -> picture.convertTo(out, -1, -1));
    }
}
