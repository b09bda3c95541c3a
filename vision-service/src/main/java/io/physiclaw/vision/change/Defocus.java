package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Optional;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** A loss of focus that only one of two pictures has. */
final class Defocus {
    private static final double[] WIDTHS_PX = {0.4, 0.6, 0.8, 1.2, 1.7, 2.4, 3.4};
    private static final double WORTHWHILE = 0.99;
    private static final int FAINTEST_EDGE_LEVELS = 30;
    /** Flicker alone takes up to a tenth. */
    private static final double MOST_STEEPNESS_LEFT = 0.9;

    private Defocus() {}

    /** Whether most of the first grey picture's edges are softer in the other, which no changed digit can make them. */
    static boolean softensMostEdges(Mats mats, Pictures pictures) {
        Mat steepness = Pixels.localRange(mats, pictures.one(), 3);
        Mat edges = Pixels.above(mats, steepness, FAINTEST_EDGE_LEVELS);
        Core.bitwise_and(edges, pictures.watched(), edges);
        steepness.convertTo(steepness, -1, MOST_STEEPNESS_LEFT);
        Mat softer = mats.from(
                out -> Core.compare(Pixels.localRange(mats, pictures.other(), 3), steepness, out, Core.CMP_LT));
        Core.bitwise_and(softer, edges, softer);
        return 2 * Core.countNonZero(softer) > Core.countNonZero(edges);
    }

    /** Blurs the first grey picture for as long as that brings it closer to the other. */
    static Optional<Pictures> matched(Mats mats, Pictures pictures) {
        Optional<Pictures> best = Optional.empty();
        double least = pictures.distance();
        for (double width : WIDTHS_PX) {
            Pictures blurred = pictures.withOne(Pixels.blurred(mats, pictures.one(), width));
            double distance = blurred.distance();
            if (distance >= WORTHWHILE * least) {
                break;
            }
            least = distance;
            best = Optional.of(blurred);
        }
        return best;
    }
}
