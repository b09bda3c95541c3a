package io.physiclaw.vision.reading;

import io.physiclaw.vision.image.Pixels;
import io.physiclaw.vision.text.Phrase;
import io.physiclaw.vision.text.PlacedPhrase;
import org.opencv.core.Mat;
import org.opencv.core.Point;

/** A phrase as it was read, and the pixels that it was read from. */
record RecognisedPhrase(Phrase phrase, PlacedPhrase placed, RegionSnapshot snapshot) {
    /** An unsure reading gets another chance in the next frame. */
    private static final double SURE = 0.9;

    /** How far noise moves the edges that the detector finds. */
    private static final int JITTER_PX = 6;

    private static final double JITTER_OF_HEIGHT = 0.33;

    static RecognisedPhrase of(Phrase phrase, PlacedPhrase placed, Mat soft) {
        int jitter = Math.max(JITTER_PX, (int) (JITTER_OF_HEIGHT * phrase.crop().height));
        return new RecognisedPhrase(
                phrase, placed, new RegionSnapshot(soft, Pixels.grown(phrase.crop(), jitter, soft)));
    }

    /** Whether reading that phrase would only repeat this. */
    boolean standsFor(Phrase found, Mat soft) {
        return placed.reading().confidence() >= SURE
                && isNear(phrase.ink().tl(), found.ink().tl())
                && isNear(phrase.ink().br(), found.ink().br())
                && snapshot.holds(found.crop())
                && snapshot.isStillIn(soft);
    }

    private static boolean isNear(Point one, Point other) {
        return Math.hypot(one.x - other.x, one.y - other.y) <= JITTER_PX / 2.0;
    }
}
