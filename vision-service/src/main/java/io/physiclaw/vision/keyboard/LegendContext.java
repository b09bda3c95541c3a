package io.physiclaw.vision.keyboard;

import com.google.common.math.Quantiles;
import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.listing.Element;
import io.physiclaw.vision.text.LineReading;
import java.text.Normalizer;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Point;
import org.opencv.core.Rect;
import org.opencv.core.Scalar;
import org.opencv.core.Size;
import org.opencv.imgproc.Imgproc;

/**
 * A character that is drawn on both sides of a legend. The recogniser was trained on lines, and needs neighbours to
 * tell a comma from an apostrophe. It also leans towards their kind.
 */
enum LegendContext {
    LETTERS("a"),
    DIGITS("2");

    private static final int LINE_PX = 48;
    private static final double CAPITAL_PX = 25;
    private static final int MARGIN_PX = 30;
    private static final double NEIGHBOUR_SCALE = 1.1;
    private static final int NEIGHBOUR_GAP_PX = 4;
    private static final int SOFT_EDGE_PX = 2;
    private static final double CAPITALS_ACROSS_AT_MOST = 60;
    private static final double TALLEST_IN_CAPITALS = 1.45;

    /** Shares of the legend's strongest ink. */
    private static final double PAPER = 0.15;

    private static final double BLACK = 0.9;

    private final String neighbour;

    LegendContext(String neighbour) {
        this.neighbour = neighbour;
    }

    /** A line of text in which the legend has the size and height that it has among the others of its row. */
    Mat around(Rect legend, List<Rect> row, Mat ink, Mats mats) {
        double usualHeight = Quantiles.percentiles()
                .index(70)
                .compute(row.stream().map(other -> other.height - 1).toList());
        double middle = Quantiles.median()
                .compute(row.stream().map(other -> other.y + other.height / 2.0).toList());
        double scale = CAPITAL_PX
                / Math.max(
                        usualHeight,
                        Math.max(legend.height / TALLEST_IN_CAPITALS, ink.cols() / CAPITALS_ACROSS_AT_MOST));

        Rect soft = Pixels.grown(legend, SOFT_EDGE_PX, ink);
        double gain = 255 / (BLACK - PAPER);
        Mat glyphs = mats.from(out ->
                mats.own(ink.submat(soft)).convertTo(out, -1, gain / LegendFinder.peak(ink, legend), -gain * PAPER));
        Mat placing = mats.own(new Mat(2, 3, CvType.CV_64F));
        placing.put(0, 0, scale, 0, MARGIN_PX + (soft.x - legend.x) * scale);
        placing.put(1, 0, 0, scale, LINE_PX / 2.0 - 1 + (soft.y - middle) * scale);
        var size = new Size(Math.floor(legend.width * scale) + 2 * MARGIN_PX, LINE_PX);
        Mat line = mats.from(out -> Imgproc.warpAffine(glyphs, out, placing, size, Imgproc.INTER_CUBIC));

        drawNeighbour(line, 2);
        drawNeighbour(line, size.width - MARGIN_PX + NEIGHBOUR_GAP_PX);
        Core.bitwise_not(line, line);
        return mats.from(out -> Core.merge(List.of(line, line, line), out));
    }

    /** What stood between the neighbours, with all of the line's doubt. */
    Element legendIn(LineReading line, Box place) {
        String text = Normalizer.normalize(line.text(), Normalizer.Form.NFKC).replace(" ", "");
        if (text.length() <= 2 || !text.startsWith(neighbour) || !text.endsWith(neighbour)) {
            return new Element("", place, 0);
        }
        double doubt = (1 - line.confidence()) * text.length() / (text.length() - 2);
        return new Element(text.substring(1, text.length() - 1), place, Math.max(0, 1 - doubt));
    }

    private void drawNeighbour(Mat line, double left) {
        Imgproc.putText(
                line,
                neighbour,
                new Point(left, (LINE_PX + CAPITAL_PX) / 2 - 1),
                Imgproc.FONT_HERSHEY_SIMPLEX,
                NEIGHBOUR_SCALE,
                Scalar.all(255),
                2,
                Imgproc.LINE_AA);
    }
}
