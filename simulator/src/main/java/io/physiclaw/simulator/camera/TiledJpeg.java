package io.physiclaw.simulator.camera;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import org.opencv.core.Mat;
import org.opencv.core.MatOfByte;
import org.opencv.core.MatOfInt;
import org.opencv.imgcodecs.Imgcodecs;

/**
 * A frame's JPEG, of which a part can be replaced. Encoding is most of a frame's cost, and restart markers make each
 * tile's bytes independent of the others.
 */
final class TiledJpeg {
    private static final int QUALITY = 80;
    static final int BLOCK = 16;
    private static final int BLOCKS_PER_TILE = 4;
    static final int TILE_WIDTH = BLOCK * BLOCKS_PER_TILE;
    private static final int COLUMNS = Optics.WIDTH / TILE_WIDTH;
    private static final int MARKER = 0xFF;
    private static final int FIRST_RESTART = 0xD0;
    private static final int END_OF_IMAGE = 0xD9;
    private static final int START_OF_SCAN = 0xDA;

    private final byte[] header;
    private final byte[][] tiles = new byte[COLUMNS * roundedUp(Optics.HEIGHT, BLOCK) / BLOCK][];

    TiledJpeg(Mat frame) {
        byte[] jpeg = encode(frame);
        header = Arrays.copyOf(jpeg, headerLength(jpeg));
        store(jpeg, Mats.FRAME);
    }

    static byte[] encode(Mat image) {
        try (var mats = new Mats()) {
            MatOfByte jpeg = mats.own(new MatOfByte());
            MatOfInt options = mats.own(new MatOfInt(
                    Imgcodecs.IMWRITE_JPEG_QUALITY, QUALITY, Imgcodecs.IMWRITE_JPEG_RST_INTERVAL, BLOCKS_PER_TILE));
            Imgcodecs.imencode(".jpg", image, jpeg, options);
            return jpeg.toArray();
        }
    }

    void replace(Rectangle wholeTiles, Mat pixels) {
        store(encode(pixels), wholeTiles);
    }

    byte[] bytes() {
        var jpeg = new ByteArrayOutputStream();
        jpeg.writeBytes(header);
        for (int i = 0; i < tiles.length; i++) {
            jpeg.writeBytes(tiles[i]);
            jpeg.write(MARKER);
            jpeg.write(i == tiles.length - 1 ? END_OF_IMAGE : FIRST_RESTART + i % 8);
        }
        return jpeg.toByteArray();
    }

    private void store(byte[] jpeg, Rectangle wholeTiles) {
        int first = wholeTiles.y / BLOCK * COLUMNS + wholeTiles.x / TILE_WIDTH;
        int columns = wholeTiles.width / TILE_WIDTH;
        int start = headerLength(jpeg);
        int stored = 0;
        for (int i = start; i < jpeg.length - 1; i++) {
            // Within the data, a byte of 255 is followed by a zero.
            if (unsigned(jpeg, i) == MARKER && jpeg[i + 1] != 0) {
                tiles[first + stored / columns * COLUMNS + stored % columns] = Arrays.copyOfRange(jpeg, start, i);
                stored++;
                start = i + 2;
            }
        }
    }

    private static int headerLength(byte[] jpeg) {
        int offset = 2;
        int segment;
        do {
            segment = unsigned(jpeg, offset + 1);
            offset += 2 + 256 * unsigned(jpeg, offset + 2) + unsigned(jpeg, offset + 3);
        } while (segment != START_OF_SCAN);
        return offset;
    }

    private static int unsigned(byte[] bytes, int index) {
        return Byte.toUnsignedInt(bytes[index]);
    }

    private static int roundedUp(int value, int step) {
        return (value + step - 1) / step * step;
    }
}
