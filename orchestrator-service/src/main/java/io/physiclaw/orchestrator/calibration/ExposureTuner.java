package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.proto.vision.Quality;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;

/** Fixes the camera's focus, and sets its exposure so that the screen's white is bright but not clipped. */
final class ExposureTuner {
    private static final Duration AUTOFOCUS_TIME = Duration.ofMillis(1500);
    private static final Duration EXPOSURE_CHANGE_TIME = Duration.ofMillis(400);
    private static final double FIRST_MS = 1000.0 / 64;

    /** Shorter exposures show the bands of a screen that dims by pulsing. */
    private static final double SHORTEST_MS = 1000.0 / 256;

    private static final double LONGEST_MS = 1000.0 / 16;
    private static final double MOST_CLIPPED = 0.02;

    /** More than a lamp's reflection covers: the screen's own white is clipped. */
    private static final double WASHED_OUT = 0.25;

    private static final double DIMMEST_WHITE = 170;
    private static final double STEP = Math.sqrt(2);

    interface Controls {
        /** False if the camera has no control of its exposure. */
        boolean hold(double exposureMs, boolean autofocus);
    }

    private final Controls camera;
    private final Function<Duration, Quality> lookAfter;
    private final Consumer<String> tell;
    private double exposureMs = FIRST_MS;

    /** @param lookAfter judges a chart on the screen, once that time has passed */
    ExposureTuner(Controls camera, Function<Duration, Quality> lookAfter, Consumer<String> tell) {
        this.camera = camera;
        this.lookAfter = lookAfter;
        this.tell = tell;
    }

    /** Tells the owner of whatever falls short, and fails if the screen stays washed out. */
    void tune() {
        Quality automatic = lookAfter.apply(AUTOFOCUS_TIME);
        boolean adjustable = camera.hold(exposureMs, false);
        if (!adjustable) {
            tell.accept(
                    "This camera takes no commands: if it has automatic focus or exposure, turn them off in its own settings");
        }
        Quality held = adjustable ? findExposure() : lookAfter.apply(EXPOSURE_CHANGE_TIME);
        if (isBlurred(held) && !isBlurred(automatic)) {
            tell.accept("Holding the focus blurred the picture, so the focus stays automatic");
            camera.hold(exposureMs, true);
            held = lookAfter.apply(AUTOFOCUS_TIME);
        }
        if (adjustable && held.getClippedFraction() > WASHED_OUT) {
            throw new Problem("The screen is washed out even at the camera's shortest exposure, so grey text would be"
                    + " lost. Lower the phone's brightness, or the camera's gain, and calibrate again.");
        }
        if (isClipped(held)) {
            tell.accept(
                    "Part of the screen is washed out, and text there may be lost: shade it from lamps, or lower its brightness");
        } else if (adjustable && exposureMs == LONGEST_MS && isDim(held)) {
            tell.accept("The screen is dim even at the camera's longest exposure: raise the phone's brightness");
        }
    }

    private Quality findExposure() {
        Quality quality = lookAfter.apply(EXPOSURE_CHANGE_TIME);
        while (isDim(quality) && !isClipped(quality) && exposureMs < LONGEST_MS) {
            quality = expose(Math.min(LONGEST_MS, exposureMs * STEP));
        }
        // A reflection may stay clipped at any exposure, and is no reason to lose the rest of the screen.
        while (isClipped(quality) && !isDim(quality) && exposureMs > SHORTEST_MS) {
            quality = expose(Math.max(SHORTEST_MS, exposureMs / STEP));
        }
        return quality;
    }

    private Quality expose(double ms) {
        exposureMs = ms;
        camera.hold(ms, false);
        return lookAfter.apply(EXPOSURE_CHANGE_TIME);
    }

    private static boolean isClipped(Quality quality) {
        return quality.getClippedFraction() > MOST_CLIPPED;
    }

    private static boolean isDim(Quality quality) {
        return quality.getHighlightLevel() < DIMMEST_WHITE;
    }

    private static boolean isBlurred(Quality quality) {
        return quality.getFlawsList().contains(Quality.Flaw.BLURRED);
    }
}
