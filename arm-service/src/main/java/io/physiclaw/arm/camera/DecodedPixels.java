package io.physiclaw.arm.camera;

import com.google.protobuf.ByteString;
import java.util.zip.CRC32C;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;

/** A frame that the driver has decoded. */
record DecodedPixels(Mat mat) implements CapturedFrame {
    private static final int JPEG_QUALITY = 92;
    private static final int BRIGHTEST_BLACK = 20;

    @Override
    public int widthPx() {
        return mat.cols();
    }

    @Override
    public int heightPx() {
        return mat.rows();
    }

    @Override
    public long checksum() {
        var checksum = new CRC32C();
        byte[] row = new byte[mat.cols() * mat.channels()];
        for (int y = 0; y < mat.rows(); y++) {
            mat.get(y, 0, row);
            checksum.update(row);
        }
        return checksum.getValue();
    }

    @Override
    public boolean isBlack() {
        return !mat.empty() && Core.norm(mat, Core.NORM_INF) <= BRIGHTEST_BLACK;
    }

    @Override
    public JpegFrame toJpeg() {
        var encoded = new MatOfByte();
        var options = new MatOfInt(Imgcodecs.IMWRITE_JPEG_QUALITY, JPEG_QUALITY);
        try {
            Imgcodecs.imencode(".jpg", mat, encoded, options);
            return new JpegFrame(ByteString.copyFrom(encoded.toArray()), widthPx(), heightPx());
        } finally {
            encoded.release();
            options.release();
        }
    }

    @Override
    public void close() {
        mat.release();
    }
}
