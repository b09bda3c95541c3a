package io.physiclaw.vision.image;

import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;

/** Makes JPEG files that fit in a tool's result. */
public final class JpegEncoder {
    public static final int LONGEST_EDGE_PX = 1566;

    private static final int MOST_BYTES = 600_000;
    private static final int BEST_QUALITY = 85;
    private static final int QUALITY_STEP = 14;

    private JpegEncoder() {}

    public static byte[] encode(Mat image) {
        return encode(image, LONGEST_EDGE_PX);
    }

    public static byte[] encode(Mat image, int longestEdgePx) {
        try (var mats = new Mats()) {
            Mat fitted = Pixels.fitted(mats, image, longestEdgePx);
            MatOfByte file = mats.own(new MatOfByte());
            int quality = BEST_QUALITY;
            do {
                Imgcodecs.imencode(
                        ".jpg", fitted, file, mats.own(new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, quality)));
                quality -= QUALITY_STEP;
            } while (file.total() > MOST_BYTES && quality > 0);
            return file.toArray();
        }
    }
}
