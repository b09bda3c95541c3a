package io.physiclaw.arm.camera;

import com.google.protobuf.ByteString;
import java.util.zip.CRC32C;

/** A whole JPEG, with the size that its header states. */
record Jpeg(ByteString bytes, int widthPx, int heightPx) implements Picture {
    @Override
    public long checksum() {
        var checksum = new CRC32C();
        checksum.update(bytes.asReadOnlyByteBuffer());
        return checksum.getValue();
    }

    @Override
    public Jpeg toJpeg() {
        return this;
    }

    @Override
    public void close() {}
}
