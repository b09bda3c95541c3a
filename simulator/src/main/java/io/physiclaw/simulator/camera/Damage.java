package io.physiclaw.simulator.camera;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The cells of the frame that are out of date. A beam and a wire fill little of the box around them. */
final class Damage {
    private static final int CELL_WIDTH = TiledJpeg.TILE_WIDTH;
    private static final int CELL_HEIGHT = 2 * TiledJpeg.BLOCK;
    /** A spare column ends each row's last run. */
    private static final int STRIDE = Optics.WIDTH / CELL_WIDTH + 1;

    private final BitSet cells = new BitSet();

    void add(Rectangle region) {
        Rectangle seen = region.intersection(Mats.FRAME);
        if (!seen.isEmpty()) {
            int left = seen.x / CELL_WIDTH;
            int right = (seen.x + seen.width - 1) / CELL_WIDTH + 1;
            for (int row = seen.y / CELL_HEIGHT; row * CELL_HEIGHT < seen.y + seen.height; row++) {
                cells.set(row * STRIDE + left, row * STRIDE + right);
            }
        }
    }

    void add(Damage other, int marginPx) {
        other.regions().forEach(region -> add(Mats.grown(region, marginPx)));
    }

    /** Each is a run of cells, and as many rows under it as are damaged all along. */
    List<Rectangle> regions() {
        List<Rectangle> regions = new ArrayList<>();
        var left = (BitSet) cells.clone();
        for (int first = left.nextSetBit(0); first >= 0; first = left.nextSetBit(first)) {
            int columns = left.nextClearBit(first) - first;
            int rows = 0;
            for (int start = first; left.nextClearBit(start) >= start + columns; start += STRIDE) {
                left.clear(start, start + columns);
                rows++;
            }
            regions.add(Mats.FRAME.intersection(new Rectangle(
                    first % STRIDE * CELL_WIDTH,
                    first / STRIDE * CELL_HEIGHT,
                    columns * CELL_WIDTH,
                    rows * CELL_HEIGHT)));
        }
        return regions;
    }
}
