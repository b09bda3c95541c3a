package io.physiclaw.vision.image;

import java.util.Arrays;
import org.opencv.core.Mat;

/** How often each level occurs in an 8-bit image, all channels together. */
public final class Histogram {
    private final int[] counts = new int[256];
    private final int total;

    public Histogram(Mat image) {
        var levels = new byte[(int) image.total() * image.channels()];
        image.get(0, 0, levels);
        for (byte level : levels) {
            counts[Byte.toUnsignedInt(level)]++;
        }
        total = levels.length;
    }

    /** The level that this share of the values does not exceed. */
    public int level(double share) {
        int level = 0;
        int seen = counts[0];
        while (seen < share * total) {
            seen += counts[++level];
        }
        return level;
    }

    public double shareFrom(int level) {
        return (double) Arrays.stream(counts, level, counts.length).sum() / total;
    }
}
