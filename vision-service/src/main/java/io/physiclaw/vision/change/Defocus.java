package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.Optional;

/** A loss of focus that only one of two pictures has. */
final class Defocus {
    private static final double[] WIDTHS_PX = {0.4, 0.6, 0.8, 1.2, 1.7, 2.4, 3.4};
    private static final double WORTHWHILE = 0.99;

    private Defocus() {}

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
