package io.physiclaw.orchestrator.calibration;

import io.physiclaw.proto.vision.Quality;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Holds the camera's exposure where the screen's white is bright but not clipped. */
final class ExposureTuner {
    private static final double FIRST_MS = 1000.0 / 64;

    /** Shorter exposures show the bands of a screen that dims by pulsing. */
    private static final double SHORTEST_MS = 1000.0 / 256;

    private static final double LONGEST_MS = 1000.0 / 16;
    private static final double MOST_CLIPPED = 0.02;
    private static final double DIMMEST_WHITE = 170;
    private static final double STEP = Math.sqrt(2);

    private ExposureTuner() {}

    /**
     * @param hold sets an exposure in milliseconds, and says whether the camera has such a control
     * @param judge looks at the screen under the exposure last set
     * @return false if the camera has no such control
     */
    static boolean tune(Predicate<Double> hold, Supplier<Quality> judge) {
        double exposureMs = FIRST_MS;
        boolean everClipped = false;
        while (hold.test(exposureMs)) {
            Quality quality = judge.get();
            boolean clipped = quality.getClippedFraction() > MOST_CLIPPED;
            everClipped |= clipped;
            if (clipped && exposureMs > SHORTEST_MS) {
                exposureMs = Math.max(SHORTEST_MS, exposureMs / STEP);
            } else if (!everClipped && quality.getHighlightLevel() < DIMMEST_WHITE && exposureMs < LONGEST_MS) {
                exposureMs = Math.min(LONGEST_MS, exposureMs * STEP);
            } else {
                return true;
            }
        }
        return false;
    }
}
