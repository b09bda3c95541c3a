package io.physiclaw.orchestrator.calibration;

import com.google.common.primitives.Ints;
import io.physiclaw.orchestrator.geometry.PageRect;
import java.util.BitSet;

/** How far each point of a silhouette's area is from what was hidden, in CSS pixels. */
final class DistanceField {
    private static final float FAR = 1e6f;
    private static final float DIAGONAL = (float) Math.sqrt(2);

    private final PageRect area;
    private final int columns;
    private final int rows;
    private final double cellPx;
    private final float[] cells;

    DistanceField(Silhouette silhouette) {
        area = silhouette.area();
        columns = silhouette.columns();
        rows = silhouette.rows();
        cellPx = area.width() / columns;
        cells = new float[columns * rows];
        BitSet hidden = silhouette.cells();
        for (int at = 0; at < cells.length; at++) {
            cells[at] = hidden.get(at) ? 0 : FAR;
        }
        for (int at = 0; at < cells.length; at++) {
            relax(at, -1);
        }
        for (int at = cells.length - 1; at >= 0; at--) {
            relax(at, 1);
        }
    }

    /** Negative outside it. */
    double depthInArea(double x, double y) {
        return Math.min(
                Math.min(x - area.left(), area.left() + area.width() - x),
                Math.min(y - area.top(), area.top() + area.height() - y));
    }

    /** Less a cell, which is how far off it may be. Beyond the area it is as at the nearest point of its edge. */
    double at(double x, double y) {
        int column = Ints.constrainToRange((int) ((x - area.left()) / cellPx), 0, columns - 1);
        int row = Ints.constrainToRange((int) ((y - area.top()) / area.height() * rows), 0, rows - 1);
        return (cells[row * columns + column] - 1) * cellPx;
    }

    /** One pass of a chamfer transform takes the four neighbours that it has already been through. */
    private void relax(int at, int behind) {
        int column = at % columns;
        int row = at / columns;
        float straight = Math.min(cell(column + behind, row), cell(column, row + behind));
        float diagonal = Math.min(cell(column - 1, row + behind), cell(column + 1, row + behind));
        cells[at] = Math.min(cells[at], Math.min(straight + 1, diagonal + DIAGONAL));
    }

    private float cell(int column, int row) {
        return column < 0 || row < 0 || column >= columns || row >= rows ? FAR : cells[row * columns + column];
    }
}
