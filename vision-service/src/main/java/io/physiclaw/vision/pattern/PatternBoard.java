package io.physiclaw.vision.pattern;

import io.physiclaw.common.Problem;
import io.physiclaw.vision.image.Mats;
import java.util.ArrayList;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.objdetect.CharucoBoard;
import org.opencv.objdetect.Objdetect;

/** A ChArUco board: a chessboard whose white squares carry markers that tell its corners apart. */
public record PatternBoard(int columns, int rows) {
    private static final int CELLS_PER_SQUARE = 8;

    static final int CELLS_PER_MARKER = 6;
    private static final int FEWEST_SQUARES_A_SIDE = 3;
    private static final int MOST_SQUARES = 500;

    public PatternBoard {
        if (Math.min(columns, rows) < FEWEST_SQUARES_A_SIDE || (long) columns * rows > MOST_SQUARES) {
            throw new Problem("A pattern needs at least %d squares a side and at most %d in all, not %d x %d."
                    .formatted(FEWEST_SQUARES_A_SIDE, MOST_SQUARES, columns, rows));
        }
    }

    /** A black rectangle, in squares. */
    public record Block(double x, double y, double width, double height) {}

    public List<Block> blocks() {
        try (var mats = new Mats()) {
            var size = new Size(columns * CELLS_PER_SQUARE, rows * CELLS_PER_SQUARE);
            Mat undrawn = mats.from(out -> charuco().generateImage(size, out));
            Core.bitwise_not(undrawn, undrawn);
            List<Block> blocks = new ArrayList<>();
            for (int y = 0; y < undrawn.rows(); y++) {
                for (int x = 0; x < undrawn.cols(); x++) {
                    if (undrawn.get(y, x)[0] > 0) {
                        Rect cells = grownFrom(mats, undrawn, x, y);
                        mats.own(undrawn.submat(cells)).setTo(Scalar.all(0));
                        blocks.add(inSquares(cells));
                    }
                }
            }
            return blocks;
        }
    }

    CharucoBoard charuco() {
        return new CharucoBoard(
                new Size(columns, rows),
                CELLS_PER_SQUARE,
                CELLS_PER_MARKER,
                Objdetect.getPredefinedDictionary(Objdetect.DICT_4X4_250));
    }

    private static Rect grownFrom(Mats mats, Mat undrawn, int x, int y) {
        int right = x + 1;
        while (right < undrawn.cols() && undrawn.get(y, right)[0] > 0) {
            right++;
        }
        int bottom = y + 1;
        while (bottom < undrawn.rows()
                && Core.countNonZero(mats.own(undrawn.submat(bottom, bottom + 1, x, right))) == right - x) {
            bottom++;
        }
        return new Rect(x, y, right - x, bottom - y);
    }

    private static Block inSquares(Rect cells) {
        double cell = 1.0 / CELLS_PER_SQUARE;
        return new Block(cells.x * cell, cells.y * cell, cells.width * cell, cells.height * cell);
    }
}
