package io.physiclaw.vision.image;

import io.physiclaw.common.Problem;
import java.util.List;
import java.util.stream.Stream;

/**
 * Where a flat rectangle lies in a frame: the pixels of an even grid over it, row by row, with the outer nodes on its
 * very edges.
 */
public record Mesh(int columns, int rows, List<Float> xPx, List<Float> yPx, int widthPx, int heightPx) {
    private static final int LONGEST_SIDE_PX = 8192;
    private static final int MOST_MEGAPIXELS = 20;

    public Mesh {
        long nodes = (long) columns * rows;
        if (columns < 2 || rows < 2 || xPx.size() != nodes || yPx.size() != nodes) {
            throw new Problem(
                    "A mesh needs at least 2 x 2 nodes, each with an x and a y. This one is %d x %d, with %d x and %d y."
                            .formatted(columns, rows, xPx.size(), yPx.size()));
        }
        if (!Stream.concat(xPx.stream(), yPx.stream()).allMatch(Float::isFinite)) {
            throw new Problem("The mesh has a node that is not a finite number. Calibrate again.");
        }
        if (Math.min(widthPx, heightPx) < 1
                || Math.max(widthPx, heightPx) > LONGEST_SIDE_PX
                || widthPx * heightPx > MOST_MEGAPIXELS * 1_000_000) {
            throw new Problem("A mesh's sides must be 1 to %d px, and its area at most %d megapixels, not %d x %d px."
                    .formatted(LONGEST_SIDE_PX, MOST_MEGAPIXELS, widthPx, heightPx));
        }
    }

    /** The same rectangle in the frame decoded at half size. */
    public Mesh halved() {
        return new Mesh(columns, rows, halved(xPx), halved(yPx), (widthPx + 1) / 2, (heightPx + 1) / 2);
    }

    /** The same, but cut out at this mesh's own size. */
    public Mesh inHalvedFrame() {
        return new Mesh(columns, rows, halved(xPx), halved(yPx), widthPx, heightPx);
    }

    private static List<Float> halved(List<Float> coordinates) {
        return coordinates.stream().map(px -> (px + 0.5f) / 2 - 0.5f).toList();
    }
}
