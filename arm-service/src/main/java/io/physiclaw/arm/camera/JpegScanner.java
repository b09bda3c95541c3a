package io.physiclaw.arm.camera;

import com.google.protobuf.ByteString;
import io.physiclaw.common.Problem;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;

/**
 * Finds the whole JPEGs in a stream by their own structure, and skips all else.
 *
 * <p>Cameras misstate multipart boundaries and lengths, so no multipart parser serves them all. Such a parser would
 * also hold each frame back until the next boundary came.
 */
final class JpegScanner {
    static final int LARGEST_FRAME_BYTES = 16 << 20;

    private static final int MARKER = 0xFF;
    private static final int START_OF_IMAGE = 0xD8;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;
    private static final int FIRST_APPLICATION_DATA = 0xE0;

    private final InputStream input;
    private byte[] buffer = new byte[1 << 16];
    private int position;
    private int filled;

    JpegScanner(InputStream input) {
        this.input = input;
    }

    /** Empty if the bytes hold no whole JPEG. */
    static Optional<JpegFrame> firstIn(byte[] bytes) {
        try {
            return Optional.of(new JpegScanner(new ByteArrayInputStream(bytes)).next());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Returns as soon as the picture's last byte has come. */
    JpegFrame next() throws IOException {
        while (true) {
            skipToStartOfImage();
            Optional<JpegFrame> jpeg = readImage();
            if (jpeg.isPresent()) {
                discardRead();
                return jpeg.get();
            }
        }
    }

    private void skipToStartOfImage() throws IOException {
        int previous = 0;
        for (int current = read(); previous != MARKER || current != START_OF_IMAGE; current = read()) {
            previous = current;
        }
        position -= 2;
        discardRead();
        position = 2;
    }

    private Optional<JpegFrame> readImage() throws IOException {
        int width = 0;
        int height = 0;
        boolean scanned = false;
        int lastSound = position;
        while (read() == MARKER) {
            int code = readPastFill();
            if (code == END_OF_IMAGE && scanned && width > 0 && height > 0) {
                return Optional.of(new JpegFrame(ByteString.copyFrom(buffer, 0, position), width, height));
            }
            if (!startsSegment(code)) {
                break;
            }
            lastSound = position;
            int end = position + readShort();
            if (statesSize(code)) {
                read(); // bits per sample
                height = readShort();
                width = readShort();
            }
            if (!skipSegment(code, end)) {
                break;
            }
            if (code == START_OF_SCAN) {
                skipCodedPixels();
                scanned = true;
            }
        }
        // If the last segment was cut short, its length has led past the start of the next image.
        position = lastSound;
        return Optional.empty();
    }

    /** False if another image starts inside it. Only application data may hold one, as a thumbnail. */
    private boolean skipSegment(int code, int end) throws IOException {
        int previous = 0;
        while (position < end) {
            int current = read();
            if (code < FIRST_APPLICATION_DATA && previous == MARKER && current == START_OF_IMAGE) {
                return false;
            }
            previous = current;
        }
        return true;
    }

    private void skipCodedPixels() throws IOException {
        while (true) {
            if (read() == MARKER) {
                int code = readPastFill();
                if (code != 0 && !isRestart(code)) {
                    position -= 2;
                    return;
                }
            }
        }
    }

    private static boolean startsSegment(int code) {
        return code >= 0xC0 && !isRestart(code) && code != START_OF_IMAGE && code != END_OF_IMAGE;
    }

    private static boolean isRestart(int code) {
        return code >= 0xD0 && code <= 0xD7;
    }

    /** The frame headers of baseline, extended and progressive JPEG. */
    private static boolean statesSize(int code) {
        return code >= 0xC0 && code <= 0xC2;
    }

    private int readPastFill() throws IOException {
        int code = read();
        while (code == MARKER) {
            code = read();
        }
        return code;
    }

    private int readShort() throws IOException {
        return (read() << 8) | read();
    }

    private int read() throws IOException {
        if (position == filled) {
            fill();
        }
        return buffer[position++] & 0xFF;
    }

    private void fill() throws IOException {
        if (filled == LARGEST_FRAME_BYTES) {
            throw new Problem("The camera sent %d MB without a whole JPEG. Set it to MJPEG, or to a smaller picture."
                    .formatted(LARGEST_FRAME_BYTES >> 20));
        }
        if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * filled);
        }
        int count = input.read(buffer, filled, buffer.length - filled);
        if (count < 0) {
            throw new EOFException("the stream ended");
        }
        filled += count;
    }

    private void discardRead() {
        filled -= position;
        System.arraycopy(buffer, position, buffer, 0, filled);
        position = 0;
    }
}
