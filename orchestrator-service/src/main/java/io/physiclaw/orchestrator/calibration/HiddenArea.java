package io.physiclaw.orchestrator.calibration;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.rig.CellMask;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** The part of the screen that the machine may hide from the camera. */
public record HiddenArea(GlassProjection projection, Predicate<PagePoint> hidden) {
    private static final double CELL_MM = 1;

    /** From 0, for a box that is sure to be in sight, to 1. */
    public double hiddenShare(ScreenBox box) {
        return hiddenShare(projection.display().part(box));
    }

    public double hiddenShare(PageRect area) {
        return maskOver(area).hiddenShare();
    }

    /** The same, with all else hidden too. */
    public HiddenArea within(PageRect area) {
        return new HiddenArea(projection, point -> !area.contains(point) || hidden.test(point));
    }

    /**
     * Whatever is hidden has a margin of more than a cell around it. So every second cell is tested, and one between
     * them only where they disagree.
     */
    CellMask maskOver(PageRect area) {
        int columns = cellsIn(area.width());
        int rows = cellsIn(area.height());
        var cells = new byte[columns * rows];
        var tested = new boolean[cells.length];
        IntBinaryOperator test = (column, row) -> {
            int at = row * columns + column;
            if (!tested[at]) {
                tested[at] = true;
                cells[at] = (byte) (hidden.test(area.at((column + 0.5) / columns, (row + 0.5) / rows)) ? 1 : 0);
            }
            return cells[at];
        };
        for (int row = 0; row < rows; row++) {
            int above = row - row % 2;
            int below = Math.min(row + row % 2, rows - 1);
            for (int column = 0; column < columns; column++) {
                int left = column - column % 2;
                int right = Math.min(column + column % 2, columns - 1);
                int corners = test.applyAsInt(left, above)
                        + test.applyAsInt(right, above)
                        + test.applyAsInt(left, below)
                        + test.applyAsInt(right, below);
                cells[row * columns + column] = (byte) (corners % 4 == 0 ? corners / 4 : test.applyAsInt(column, row));
            }
        }
        return new CellMask(columns, ByteString.copyFrom(cells));
    }

    private int cellsIn(double lengthPx) {
        return Math.max(1, (int) Math.ceil(lengthPx / (CELL_MM * projection.pixelsPerMm())));
    }
}
