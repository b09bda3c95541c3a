package io.physiclaw.vision.payment;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.layout.Colour;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.opencv.core.Core;
import org.opencv.core.Mat;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/**
 * Finds the patches of one colour that stand out from what is above them, as a screen's main button does. Unlike a
 * layout's surfaces they need no text, so they include a button that bears a logo, an icon or an unknown script.
 */
public final class FilledShapes {
    private static final int SHORT_SIDE_PX = 240;
    private static final int SMALLEST_PX = 12;

    /** In levels, within three pixels. Noise and moiré stay below it. */
    private static final double MOST_RANGE = 24;

    /** The label and the round corners take the rest of the bounds. */
    private static final double LEAST_FILL = 0.42;

    private static final double LEAST_CONTRAST = 45;
    private static final int ACROSS_EDGE_PX = 4;

    /** So much of the middle half of a level edge lies within so many pixels of the bounds. */
    private static final double LEAST_LEVEL = 0.8;

    private static final int EDGE_PX = 3;

    private FilledShapes() {}

    public static List<Box> in(Mat screen) {
        try (var mats = new Mats()) {
            Mat small = Pixels.cells(mats, screen, Math.max(1, Math.min(screen.cols(), screen.rows()) / SHORT_SIDE_PX));
            Mat range = Pixels.localRange(mats, small, 3);
            Mat flat = mats.from(out -> Core.inRange(range, Scalar.all(0), Scalar.all(MOST_RANGE), out));
            Mat stats = mats.empty();
            Mat owners = mats.empty();
            int count = Imgproc.connectedComponentsWithStats(flat, owners, stats, mats.empty(), 4);
            List<Box> shapes = new ArrayList<>();
            int[] part = new int[Imgproc.CC_STAT_MAX];
            for (int index = 1; index < count; index++) {
                stats.get(index, 0, part);
                var bounds = new Rect(part[0], part[1], part[2], part[3]);
                if (Math.min(bounds.width, bounds.height) >= SMALLEST_PX
                        && bounds.y >= ACROSS_EDGE_PX
                        && part[Imgproc.CC_STAT_AREA] >= LEAST_FILL * bounds.area()
                        && endsLevel(owners, index, bounds)
                        && colourAt(mats, small, bounds, 1).distanceTo(colourAt(mats, small, bounds, -ACROSS_EDGE_PX))
                                >= LEAST_CONTRAST) {
                    shapes.add(Box.of(Pixels.grown(bounds, 1, small), small.size()));
                }
            }
            return shapes;
        }
    }

    /** A patch of sky in a photograph has a ragged top or bottom. */
    private static boolean endsLevel(Mat owners, int patch, Rect bounds) {
        int[] row = new int[bounds.width / 2];
        return IntStream.of(bounds.y, bounds.y + bounds.height - EDGE_PX).allMatch(first -> {
            var reached = new BitSet();
            for (int y = first; y < first + EDGE_PX; y++) {
                owners.get(y, bounds.x + bounds.width / 4, row);
                IntStream.range(0, row.length).filter(x -> row[x] == patch).forEach(reached::set);
            }
            return reached.cardinality() >= LEAST_LEVEL * row.length;
        });
    }

    /** Along the middle of a row that lies so far below the top. */
    private static Colour colourAt(Mats mats, Mat picture, Rect bounds, int down) {
        var row = new Rect(bounds.x + bounds.width / 3, bounds.y + down, bounds.width / 3, 1);
        double[] mean = Core.mean(mats.own(picture.submat(row))).val;
        return new Colour(mean[0], mean[1], mean[2]);
    }
}
