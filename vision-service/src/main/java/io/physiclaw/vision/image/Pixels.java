package io.physiclaw.vision.image;

import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/** Everyday operations on images. Results belong to the given scope. */
public final class Pixels {
    private Pixels() {}

    public static Mat grey(Mats mats, Mat colour) {
        return mats.from(out -> Imgproc.cvtColor(colour, out, Imgproc.COLOR_BGR2GRAY));
    }

    public static Mat blurred(Mats mats, Mat image, double sigma) {
        return mats.from(out -> Imgproc.GaussianBlur(image, out, new Size(), sigma));
    }

    public static Mat resized(Mats mats, Mat image, int width, int height) {
        // Averaging is slow, and only needed where interpolation would skip pixels.
        int method = width * 2 <= image.cols() ? Imgproc.INTER_AREA : Imgproc.INTER_LINEAR;
        return mats.from(out -> Imgproc.resize(image, out, new Size(width, height), 0, 0, method));
    }

    public static Mat scaled(Mats mats, Mat image, double factor) {
        return resized(mats, image, (int) Math.max(1, Math.round(image.cols() * factor)), (int)
                Math.max(1, Math.round(image.rows() * factor)));
    }

    /** A copy that is shrunk, if need be, to the given long edge. */
    public static Mat fitted(Mats mats, Mat image, int longEdge) {
        return scaled(mats, image, Math.min(1, (double) longEdge / Math.max(image.cols(), image.rows())));
    }

    /** Shrunk to one pixel for each square of that side. Whole squares take OpenCV's fast path. */
    public static Mat cells(Mats mats, Mat image, int sidePx) {
        int side = Math.min(sidePx, Math.min(image.rows(), image.cols()));
        Mat whole = mats.own(image.submat(0, image.rows() / side * side, 0, image.cols() / side * side));
        return scaled(mats, whole, 1.0 / side);
    }

    /** As far as the image reaches. */
    public static Rect grown(Rect area, int marginPx, Mat image) {
        return new Rect(
                new Point(Math.max(0, area.x - marginPx), Math.max(0, area.y - marginPx)),
                new Point(
                        Math.min(image.cols(), area.x + area.width + marginPx),
                        Math.min(image.rows(), area.y + area.height + marginPx)));
    }

    /** The brightest less the darkest in a square around each pixel. */
    public static Mat localRange(Mats mats, Mat image, int side) {
        return morphed(mats, image, Imgproc.MORPH_GRADIENT, side);
    }

    public static Mat morphed(Mats mats, Mat image, int operation, int side) {
        return morphed(mats, image, operation, side, side);
    }

    public static Mat morphed(Mats mats, Mat image, int operation, int width, int height) {
        Mat kernel = mats.own(Mat.ones(height, width, CvType.CV_8U));
        return mats.from(out -> Imgproc.morphologyEx(image, out, operation, kernel));
    }

    /** A mask of the pixels above a level. */
    public static Mat above(Mats mats, Mat image, double level) {
        return mats.from(out -> Core.compare(image, Scalar.all(level), out, Core.CMP_GT));
    }

    public static Mat above(Mats mats, Mat image, Mat levels) {
        return mats.from(out -> Core.compare(image, levels, out, Core.CMP_GT));
    }

    /** Row by row, with the channels interleaved. */
    public static float[] values(Mat image) {
        try (var mats = new Mats()) {
            var values = new float[(int) image.total() * image.channels()];
            if (values.length > 0) {
                mats.from(out -> image.convertTo(out, CvType.CV_32F)).get(0, 0, values);
            }
            return values;
        }
    }

    /** The same, of an 8-bit image. */
    public static byte[] bytes(Mat image) {
        var bytes = new byte[(int) image.total() * image.channels()];
        image.get(0, 0, bytes);
        return bytes;
    }

    /** The bounds of each connected part of a mask that has at least so many pixels. */
    public static List<Rect> blobs(Mat mask, int fewestPixels) {
        try (var mats = new Mats()) {
            Mat stats = mats.empty();
            int count = Imgproc.connectedComponentsWithStats(mask, mats.empty(), stats, mats.empty());
            List<Rect> blobs = new ArrayList<>();
            var row = new int[stats.cols()];
            for (int label = 1; label < count; label++) {
                stats.get(label, 0, row);
                if (row[Imgproc.CC_STAT_AREA] >= fewestPixels) {
                    blobs.add(new Rect(row[0], row[1], row[2], row[3]));
                }
            }
            return blobs;
        }
    }
}
