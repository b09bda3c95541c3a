package io.physiclaw.orchestrator.calibration;

import static com.google.common.base.Preconditions.checkArgument;

import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import java.util.Base64;
import java.util.BitSet;
import java.util.function.Predicate;

/**
 * What the machine hid of an area, in a form that a JSON file can hold.
 *
 * @param base64 a bit for each cell, row by row
 */
public record Silhouette(PageRect area, int columns, int rows, String base64) {
    private static final int LONGEST_SIDE = 2000;

    public Silhouette {
        checkArgument(
                Math.min(columns, rows) > 0
                        && Math.max(columns, rows) <= LONGEST_SIDE
                        && area.width() > 0
                        && area.height() > 0
                        && decode(base64).length() <= columns * rows,
                "a learned silhouette is damaged");
    }

    public static Silhouette of(PageRect area, int columns, int rows, Predicate<PagePoint> hidden) {
        var cells = new BitSet();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                cells.set(row * columns + column, hidden.test(area.at((column + 0.5) / columns, (row + 0.5) / rows)));
            }
        }
        return of(area, columns, rows, cells);
    }

    public static Silhouette of(PageRect area, int columns, int rows, BitSet cells) {
        return new Silhouette(area, columns, rows, Base64.getEncoder().encodeToString(cells.toByteArray()));
    }

    BitSet cells() {
        return decode(base64);
    }

    private static BitSet decode(String base64) {
        return BitSet.valueOf(Base64.getDecoder().decode(base64));
    }
}
