package io.physiclaw.arm.camera;

import com.google.protobuf.ByteString;
import java.util.zip.CRC32C;
import org.opencv.core.MatOfByte;
import org.opencv.imgcodecs.Imgcodecs;

/** A whole JPEG, with the size that its header states. */
record JpegFrame(ByteString bytes, int widthPx, int heightPx) implements CapturedFrame {
    @Override
    public long checksum() {
        var checksum = new CRC32C();
        checksum.update(bytes.asReadOnlyByteBuffer());
        return checksum.getValue();
    }

    @Override
    public boolean isBlack() {
        OpenCvCapture.loadLibrary();
        var encoded = new MatOfByte(bytes.toByteArray());
        try (var small = new DecodedPixels(Imgcodecs.imdecode(encoded, Imgcodecs.IMREAD_REDUCED_GRAYSCALE_8))) {
            return small.isBlack();
        } finally {
            encoded.release();
        }
    }

    @Override
    public JpegFrame toJpeg() {
        return this;
    }

    @Override
    public void close() {}
}
