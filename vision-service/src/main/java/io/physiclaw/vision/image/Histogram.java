package io.physiclaw.vision.image;

import java.util.Arrays;
import org.opencv.core.Mat;

/** How often each level occurs in an 8-bit image, all channels together. */
public final class Histogram {
    private final int[] counts = new int[256];
    private int total;

    public Histogram() {}

    public Histogram(Mat image) {
        for (byte level : Pixels.bytes(image)) {
            add(Byte.toUnsignedInt(level));
        }
    }

    public void add(int level) {
        counts[level]++;
        total++;
    }

    public int total() {
        return total;
    }

    /** The level that this share of the values does not exceed. */
    public int level(double share) {
        return levelAtRank(share * total);
    }

    /** The level that so many of the values do not exceed. */
    public int levelAtRank(double rank) {
        int level = 0;
        int seen = counts[0];
        while (seen < rank) {
            seen += counts[++level];
        }
        return level;
    }

    public double shareFrom(int level) {
        return (double) Arrays.stream(counts, level, counts.length).sum() / total;
    }
}
