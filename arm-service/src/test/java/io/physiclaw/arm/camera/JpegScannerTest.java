package io.physiclaw.arm.camera;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.Bytes;
import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JpegScannerTest {
    private static final byte[] FIRST = Jpegs.noise(48, 32, 1);
    private static final byte[] SECOND = Jpegs.noise(320, 400, 2);
    private static final byte[] BOUNDARY = "\r\n--frame\r\nContent-Type: image/jpeg\r\n\r\n".getBytes(US_ASCII);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\r\n--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n",
                "\r\n--frame\r\nContent-Type: image/jpeg\r\n\r\n",
                "----myboundary\ncontent-length:%d\n\n",
                "ipcamera\r\nContent-Length: 17\r\nX-Timestamp: 1.5\r\n\r\n",
                "\0\0\0\0",
                ""
            })
    void findsFramesWhateverLiesBetween(String separator) throws IOException {
        assertThat(scan(
                        separator.formatted(FIRST.length).getBytes(US_ASCII),
                        FIRST,
                        separator.formatted(SECOND.length).getBytes(US_ASCII),
                        SECOND))
                .containsExactly(jpeg(FIRST, 48, 32), jpeg(SECOND, 320, 400));
    }

    @Test
    void dropsAFrameCutAtAnyByteAndKeepsTheNext() throws IOException {
        for (int length = 0; length < FIRST.length; length++) {
            assertThat(scan(Arrays.copyOf(FIRST, length), BOUNDARY, SECOND))
                    .as("cut after %d bytes", length)
                    .containsExactly(jpeg(SECOND, 320, 400));
        }
    }

    @Test
    void takesNoThumbnailForTheFrame() throws IOException {
        int length = FIRST.length + 2;
        byte[] exifStart = {(byte) 0xFF, (byte) 0xD8, (byte) 0xFF, (byte) 0xE1, (byte) (length >> 8), (byte) length};
        byte[] whole = Bytes.concat(exifStart, FIRST, Arrays.copyOfRange(SECOND, 2, SECOND.length));

        assertThat(scan(whole)).containsExactly(jpeg(whole, 320, 400));
        assertThat(scan(Arrays.copyOf(whole, whole.length / 2), BOUNDARY, SECOND))
                .containsExactly(jpeg(SECOND, 320, 400));
    }

    @Test
    void readsProgressiveFrames() throws IOException {
        byte[] progressive = Jpegs.progressiveNoise(64, 48, 3);

        assertThat(scan(progressive)).containsExactly(jpeg(progressive, 64, 48));
    }

    @Test
    void refusesAFrameWithoutEnd() {
        byte[] start = Arrays.copyOf(FIRST, FIRST.length - 2);

        assertThatThrownBy(() -> scan(start, new byte[JpegScanner.LARGEST_FRAME_BYTES]))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("16 MB");
    }

    static JpegFrame jpeg(byte[] bytes, int width, int height) {
        return new JpegFrame(ByteString.copyFrom(bytes), width, height);
    }

    static List<JpegFrame> scan(byte[]... parts) throws IOException {
        var scanner = new JpegScanner(new ByteArrayInputStream(Bytes.concat(parts)) {
            @Override
            public synchronized int read(byte[] target, int offset, int length) {
                return super.read(target, offset, Math.min(length, 211));
            }
        });
        var found = new ArrayList<JpegFrame>();
        try {
            while (true) {
                found.add(scanner.next());
            }
        } catch (EOFException e) {
            return found;
        }
    }
}
