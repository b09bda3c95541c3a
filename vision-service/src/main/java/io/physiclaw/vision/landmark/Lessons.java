package io.physiclaw.vision.landmark;

import io.physiclaw.vision.image.Box;
import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.List;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.CvType;
import org.opencv.core.Mat;
import org.opencv.core.Scalar;
import org.opencv.imgproc.Imgproc;

/** Learns the shapes of the carriage and the phone from pictures, knowing nothing of either beforehand. */
public final class Lessons {
    /** Further from the tip, parts at other heights shift too much as the carriage crosses the camera's view. */
    private static final Box NEAR_THE_TIP = new Box(0.25, 0.25, 0.75, 0.75);

    private static final int EDGE_WIDTH_PX = 5;
    private static final int FAINTEST_SCREEN_LEVELS = 40;
    private static final int FEWEST_EDGES = 100;
    private static final Shape NOTHING = new Shape(List.of());

    private Lessons() {}

    /** A mask of whatever stayed the same when the screen under it went from white to black. */
    public static Mat silhouette(Mats mats, Mat onWhite, Mat onBlack) {
        Mat dimming = Pixels.grey(mats, mats.from(out -> Core.subtract(onWhite, onBlack, out)));
        int screen = Math.max(FAINTEST_SCREEN_LEVELS, new Histogram(dimming).level(0.98));
        Mat same = mats.from(out -> Core.compare(dimming, Scalar.all(screen / 2.0), out, Core.CMP_LT));
        return Pixels.morphed(mats, same, Imgproc.MORPH_OPEN, 3);
    }

    /** Its outline and its inner detail. It has no edges if there is too little to go by. */
    public static Shape carriage(EdgeField onWhite, EdgeField onBlack, Mat silhouette) {
        try (var mats = new Mats()) {
            Mat near = maskOf(mats, NEAR_THE_TIP, onWhite);
            Core.bitwise_and(near, Pixels.morphed(mats, silhouette, Imgproc.MORPH_DILATE, EDGE_WIDTH_PX), near);
            List<Edge> edges = Stream.of(onWhite, onBlack)
                    .flatMap(field -> field.edgesWithin(near).stream())
                    .toList();
            return edges.size() < FEWEST_EDGES ? NOTHING : Shape.sampling(edges);
        }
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
                    ? NOTHING
                    : Shape.sampling(edges);
        }
    }

    private static List<Edge> shared(EdgeField one, EdgeField other, Mat mask) {
        return one.edgesWithin(mask).stream()
                .filter(edge -> {
                    int pixel = other.pixelAt(
                            Math.round(edge.x() + (other.width() - 1) / 2f),
                            Math.round(edge.y() + (other.height() - 1) / 2f));
                    return pixel >= 0 && other.agreement(pixel, edge) >= 0.75 * edge.weight();
                })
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
