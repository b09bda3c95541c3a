package io.physiclaw.vision.reading;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * How part of a screen looked when it was read. It is compared at full size against a fixed tolerance, with no
 * allowance for shake or for a noisy camera: those cost a second reading, while a missed change would be a wrong one.
 */
final class RegionSnapshot {
    private static final double SOFTENING_OF_LENGTH = 0.001;
    private static final double MOST_SOFTENING_PX = 1.5;
    private static final double TOLERANCE_LEVELS = 9;
    private static final double TOLERANCE_OF_CONTRAST = 0.07;

    // Flicker and exposure scale the light smoothly, and by little.
    private static final int CELL_PX = 8;
    private static final double MOST_GAIN = 1.12;
    private static final double UNIT_GAIN = 200;

    private final Rect area;
    private final byte[] pixels;
    private final double tolerance;

    /** @param soft the whole screen, {@link #softened} */
    RegionSnapshot(Mat soft, Rect area) {
        this.area = area;
        try (var mats = new Mats()) {
            Mat part = mats.own(soft.submat(area));
            pixels = Pixels.bytes(part);
            Core.MinMaxLocResult range = Core.minMaxLoc(part);
            // One stroke of pale text differs by less than the noise may.
            tolerance = Math.min(TOLERANCE_LEVELS, TOLERANCE_OF_CONTRAST * (range.maxVal - range.minVal));
        }
    }

    static Mat softened(Mats mats, Mat grey) {
        return Pixels.blurred(
                mats, grey, Math.min(MOST_SOFTENING_PX, SOFTENING_OF_LENGTH * Math.max(grey.rows(), grey.cols())));
    }

    boolean holds(Rect part) {
        return part.x >= area.x && part.y >= area.y && part.br().x <= area.br().x && part.br().y <= area.br().y;
    }

    /** @param soft of the same size as the screen was */
    boolean isStillIn(Mat soft) {
        try (var mats = new Mats()) {
            Mat now = mats.own(soft.submat(area));
            Mat then = mats.own(new Mat(area.size(), CvType.CV_8U));
            then.put(0, 0, pixels);
            Core.multiply(then, gain(mats, then, now), then, 1 / UNIT_GAIN);
            return Core.norm(then, now, Core.NORM_INF) <= tolerance;
        }
    }

    private static Mat gain(Mats mats, Mat then, Mat now) {
        Mat gain = mats.from(out ->
                Core.divide(Pixels.cells(mats, now, CELL_PX), Pixels.cells(mats, then, CELL_PX), out, UNIT_GAIN));
        // A changed glyph must not pass for a change of light.
        Imgproc.medianBlur(gain, gain, 3);
        Core.max(gain, Scalar.all(Math.ceil(UNIT_GAIN / MOST_GAIN)), gain);
        Core.min(gain, Scalar.all(Math.floor(UNIT_GAIN * MOST_GAIN)), gain);
        return Pixels.resized(mats, gain, now.cols(), now.rows());
    }
}
