package io.physiclaw.vision.text;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.imgproc.Imgproc;

/** The rows of a picture that are not blank. A screen is about a fifth shorter without the rest, and sooner searched. */
final class BusyRows {
    private static final int STROKE_PX = 5;
    private static final int MARGIN_PX = 6;
    private static final double PLAIN_LEVELS = 20;

    /** Noise and moire are much the same all along a row, while text stands out of it. */
    private static final double TIMES_THE_USUAL = 2;

    private static final double FAINTEST_LEVELS = 3;

    private final int[] rows;
    private final int height;

    BusyRows(Mat colour) {
        height = colour.rows();
        try (var mats = new Mats()) {
            Mat soft = Pixels.blurred(mats, Pixels.grey(mats, colour), 0.8);
            // Upright lines, such as a card's sides, run through blank rows too.
            Mat detail = Pixels.morphed(mats, soft, Imgproc.MORPH_GRADIENT, 1, STROKE_PX);
            float[] most = Pixels.values(mats.from(out -> Core.reduce(detail, out, 1, Core.REDUCE_MAX)));
            float[] usual =
                    Pixels.values(mats.from(out -> Core.reduce(detail, out, 1, Core.REDUCE_AVG, CvType.CV_32F)));
            rows = IntStream.range(0, height)
                    .filter(row -> IntStream.range(Math.max(0, row - MARGIN_PX), Math.min(height, row + MARGIN_PX + 1))
                            .anyMatch(near -> most[near]
                                    > Math.min(PLAIN_LEVELS, TIMES_THE_USUAL * usual[near] + FAINTEST_LEVELS)))
                    .toArray();
        }
    }

    boolean isEmpty() {
        return rows.length == 0;
    }

    /** The last row is repeated up to a multiple of the stride. */
    Mat takenFrom(Mats mats, Mat colour, int stridePx) {
        int rowBytes = colour.cols() * colour.channels();
        byte[] all = Pixels.bytes(colour);
        int count = (rows.length + stridePx - 1) / stridePx * stridePx;
        var busy = new byte[count * rowBytes];
        for (int row = 0; row < count; row++) {
            System.arraycopy(all, rows[Math.min(row, rows.length - 1)] * rowBytes, busy, row * rowBytes, rowBytes);
        }
        Mat picture = mats.own(new Mat(count, colour.cols(), colour.type()));
        picture.put(0, 0, busy);
        return picture;
    }

    /** Puts a value for each pixel of those rows back in its place, with zero between. */
    Mat spread(Mats mats, float[] values, int width) {
        var all = new float[height * width];
        for (int row = 0; row < rows.length; row++) {
            System.arraycopy(values, row * width, all, rows[row] * width, width);
        }
        Mat map = mats.own(new Mat(height, width, CvType.CV_32F));
        map.put(0, 0, all);
        return map;
    }
}
