package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Learns the shapes of the carriage and the phone from pictures, knowing nothing of either beforehand. */
public final class TemplateLearner {
    private static final int EDGE_WIDTH_PX = 5;
    private static final int FAINTEST_SCREEN_LEVELS = 40;
    private static final int FEWEST_EDGES = 100;

    private TemplateLearner() {}

    /** A mask of whatever stayed the same when the screen under it went from white to black. */
    public static Mat silhouette(Mats mats, Mat onWhite, Mat onBlack) {
        Mat dimming = Pixels.grey(mats, mats.from(out -> Core.subtract(onWhite, onBlack, out)));
        int screen = Math.max(FAINTEST_SCREEN_LEVELS, new Histogram(dimming).level(0.98));
        return mats.from(out -> Core.compare(dimming, Scalar.all(screen / 2.0), out, Core.CMP_LT));
    }

    /** The edges that pictures of the carriage have, and pictures with the carriage elsewhere do not. */
    public static Shape movingEdges(List<EdgeField> here, List<EdgeField> elsewhere, Mat silhouette) {
        byte[] outline;
        try (var mats = new Mats()) {
            outline = Pixels.bytes(Pixels.localRange(mats, silhouette, EDGE_WIDTH_PX));
        }
        return new Shape(here.stream()
                .flatMap(field -> field.edges().stream()
                        .filter(edge -> elsewhere.stream().noneMatch(other -> other.shows(edge)))
                        .map(edge ->
                                edge.asOutline(outline[field.rowOf(edge) * field.width() + field.columnOf(edge)] != 0)))
                .toList());
    }

    /**
     * The rim of the lit display and the body around it, as far as both pictures show them: the carriage stands
     * elsewhere in each. It has no edges if the body does not show, since a dark screen would then hide the phone.
     */
    public static Shape phone(EdgeField one, EdgeField other, Box display) {
        try (var mats = new Mats()) {
            Mat lit = maskOf(mats, display, one);
            Mat body = outside(mats, Pixels.morphed(mats, lit, Imgproc.MORPH_DILATE, 2 * EDGE_WIDTH_PX - 1));
            Mat rimAndBody = outside(mats, Pixels.morphed(mats, lit, Imgproc.MORPH_ERODE, EDGE_WIDTH_PX));
            List<Edge> edges = shared(one, other, rimAndBody);
            return shared(one, other, body).size() < Math.max(FEWEST_EDGES, edges.size() / 3)
                    ? Shape.NOTHING
                    : Shape.sampling(edges);
        }
    }

    private static List<Edge> shared(EdgeField one, EdgeField other, Mat mask) {
        byte[] wanted = Pixels.bytes(mask);
        return one.edges().stream()
                .filter(edge -> wanted[one.rowOf(edge) * one.width() + one.columnOf(edge)] != 0 && other.shows(edge))
                .toList();
    }

    private static Mat maskOf(Mats mats, Box box, EdgeField field) {
        Mat mask = mats.own(Mat.zeros(field.height(), field.width(), CvType.CV_8U));
        Imgproc.rectangle(mask, box.in(mask.size()), Scalar.all(255), Imgproc.FILLED);
        return mask;
    }

    private static Mat outside(Mats mats, Mat mask) {
        return mats.from(out -> Core.bitwise_not(mask, out));
    }
}
