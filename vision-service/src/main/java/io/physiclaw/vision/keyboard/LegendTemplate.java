package io.physiclaw.vision.keyboard;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.MatOfDouble;
import org.opencv.core.Rect;
import org.opencv.imgproc.Imgproc;

/** A small picture of a legend, by which it is known again far sooner than it could be read. */
public record LegendTemplate(int leftPx, int topPx, int widthPx, ByteString grey) {
    private static final int SHEET_WIDTH_PX = 320;
    private static final int MARGIN_PX = 3;
    private static final int SHIFT_PX = 2;

    public LegendTemplate {
        if (widthPx < 1 || grey.isEmpty() || grey.size() % widthPx != 0) {
            throw new Problem("A print's pixels do not fill its rows. Send prints as they were given.");
        }
    }

    /** The screen at the one size at which templates are taken and matched. */
    public static Mat sheet(Mats mats, Mat greyScreen) {
        double scale = (double) SHEET_WIDTH_PX / greyScreen.cols();
        return Pixels.scaled(mats, Pixels.blurred(mats, greyScreen, 0.5 / scale), scale);
    }

    public static LegendTemplate of(Box legend, Mat sheet) {
        try (var mats = new Mats()) {
            Rect area = Pixels.grown(legend.in(sheet.size()), MARGIN_PX, sheet);
            byte[] pixels = Pixels.bytes(mats.own(sheet.submat(area)));
            return new LegendTemplate(area.x, area.y, area.width, ByteString.copyFrom(pixels));
        }
    }

    /** Near 1 if the legend is in its place, and as bold as it was. A dialog dims what it leaves in sight. */
    public double likenessIn(Mat sheet) {
        var place = new Rect(leftPx, topPx, widthPx, grey.size() / widthPx);
        if (!Pixels.grown(place, 0, sheet).equals(place)) {
            return 0;
        }
        try (var mats = new Mats()) {
            Mat then = mats.own(new Mat(place.size(), CvType.CV_8U));
            then.put(0, 0, grey.toByteArray());
            Mat around = mats.own(sheet.submat(Pixels.grown(place, SHIFT_PX, sheet)));
            var best = Core.minMaxLoc(
                    mats.from(out -> Imgproc.matchTemplate(around, then, out, Imgproc.TM_CCOEFF_NORMED)));
            double was = contrast(mats, then);
            double is = contrast(mats, mats.own(around.submat(new Rect(best.maxLoc, place.size()))));
            return best.maxVal * Math.min(was, is) / Math.max(1, Math.max(was, is));
        }
    }

    private static double contrast(Mats mats, Mat patch) {
        MatOfDouble deviation = mats.own(new MatOfDouble());
        Core.meanStdDev(patch, mats.own(new MatOfDouble()), deviation);
        return deviation.toArray()[0];
    }
}
