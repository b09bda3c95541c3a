package io.physiclaw.simulator.camera;

import java.awt.Rectangle;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * What the camera's faults do to one frame.
 *
 * @param gain multiplies every level
 * @param cast the share of red that leaks into green, and of blue that is lost
 * @param defocusPx how far the blur reaches
 */
record Spoiling(double gain, double cast, int defocusPx, Shift shift, Bands bands) {
    static final Spoiling NONE = new Spoiling(1, 0, 0, Shift.NONE, Bands.NONE);
    /** No pixel comes from further away. */
    static final int REACH_PX = 16;
    /** A lens zooms a little as it focuses. */
    private static final double ZOOM_PER_DEFOCUS_PX = 0.0005;

    record Shift(double x, double y) {
        static final Shift NONE = new Shift(0, 0);
    }

    /** A rolling shutter reads each row at another moment of the light's flicker. */
    record Bands(double depth, double periodPx, double turns) {
        static final Bands NONE = new Bands(0, 1, 0);

        double passedAt(int row) {
            return 1 - depth * (1 + Math.sin(2 * Math.PI * (row / periodPx + turns))) / 2;
        }
    }

    /** A region of the frame, spoiled. */
    Mat applyTo(Mats mats, Mat frame, Rectangle region) {
        if (equals(NONE)) {
            return mats.part(frame, region);
        }
        Rectangle source = Mats.grown(region, REACH_PX);
        Mat patch = mats.own(mats.part(frame, source).clone());
        if (defocusPx > 0) {
            Imgproc.blur(patch, patch, new Size(2 * defocusPx + 1, 2 * defocusPx + 1));
        }
        Mat spoiled = moved(mats, patch, source, region);
        if (bands.depth > 0) {
            for (int y = 0; y < region.height; y++) {
                Mat row = mats.own(spoiled.row(y));
                row.convertTo(row, -1, bands.passedAt(region.y + y));
            }
        }
        if (gain != 1 || cast > 0) {
            Mat mixing = mats.own(new Mat(3, 3, CvType.CV_32F));
            mixing.put(0, 0, gain * (1 - cast), 0, 0, 0, gain * (1 - cast), gain * cast, 0, 0, gain);
            Core.transform(spoiled, spoiled, mixing);
        }
        return spoiled;
    }

    private Mat moved(Mats mats, Mat patch, Rectangle source, Rectangle region) {
        if (defocusPx == 0 && shift.equals(Shift.NONE)) {
            return mats.part(
                    patch, new Rectangle(region.x - source.x, region.y - source.y, region.width, region.height));
        }
        double scale = 1 - ZOOM_PER_DEFOCUS_PX * defocusPx;
        double left = Mats.FRAME.getCenterX() + scale * (region.x - Mats.FRAME.getCenterX()) - shift.x;
        double top = Mats.FRAME.getCenterY() + scale * (region.y - Mats.FRAME.getCenterY()) - shift.y;
        Mat toPatch = mats.own(new Mat(2, 3, CvType.CV_64F));
        toPatch.put(0, 0, scale, 0, left - source.x, 0, scale, top - source.y);
        Mat moved = mats.empty();
        Imgproc.warpAffine(
                patch,
                moved,
                toPatch,
                new Size(region.width, region.height),
                Imgproc.INTER_LINEAR | Imgproc.WARP_INVERSE_MAP,
                Core.BORDER_REPLICATE);
        return moved;
    }
}
