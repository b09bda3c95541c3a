package io.physiclaw.orchestrator.landmark;

import com.google.protobuf.ByteString;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.proto.vision.Mask;
import java.util.function.Predicate;

/** The part of the screen that the machine may hide from the camera. */
public record Cover(Vantage vantage, Predicate<PagePoint> hidden) {
    private static final double CELL_MM = 1;

    /** From 0, for a box that is sure to be in sight, to 1. */
    public double hiddenShare(ScreenBox box) {
        return hiddenShare(vantage.display().part(box));
    }

    public double hiddenShare(PageRect area) {
        return markedShare(maskOver(area));
    }

    static double markedShare(Mask mask) {
        int marked = 0;
        for (byte cell : mask.getCells()) {
            marked += cell;
        }
        return (double) marked / mask.getCells().size();
    }

    /** The same, with all else hidden too. */
    public Cover within(PageRect area) {
        return new Cover(vantage, point -> !area.contains(point) || hidden.test(point));
    }

    Mask maskOver(PageRect area) {
        int columns = cellsIn(area.width());
        int rows = cellsIn(area.height());
        var cells = new byte[columns * rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                PagePoint point = area.at((column + 0.5) / columns, (row + 0.5) / rows);
                cells[row * columns + column] = (byte) (hidden.test(point) ? 1 : 0);
            }
        }
        return Mask.newBuilder()
                .setColumns(columns)
                .setCells(ByteString.copyFrom(cells))
                .build();
    }

    private int cellsIn(double lengthPx) {
        return Math.max(1, (int) Math.ceil(lengthPx / (CELL_MM * vantage.pixelsPerMm())));
    }
}
