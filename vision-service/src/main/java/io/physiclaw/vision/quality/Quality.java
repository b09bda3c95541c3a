package io.physiclaw.vision.quality;

import io.physiclaw.vision.image.Histogram;
import io.physiclaw.vision.image.Mats;
import io.physiclaw.vision.image.Pixels;
import java.util.EnumSet;
import java.util.Set;
import org.opencv.core.Mat;

/**
 * How fit a picture of a screen is to be read.
 *
 * @param highlightLevel the grey level that 95% of the pixels do not exceed
 */
public record Quality(Set<Flaw> flaws, double clippedFraction, int highlightLevel) {
    static final int CLIPPED_LEVEL = 250;

    // About the ink in the status bar's clock, which even an empty page has.
    private static final double LEAST_INK_SHARE = 0.0002;
    private static final int DARK_LEVEL = 90;
    private static final int JUDGED_EDGE_PX = 1000;

    public enum Flaw {
        DARK,
        BLURRED,
        GLARE
    }

    public static Quality of(Mat greyScreen) {
        try (var mats = new Mats()) {
            Mat grey = Pixels.fitted(mats, greyScreen, JUDGED_EDGE_PX);
            var levels = new Histogram(grey);
            double clipped = levels.shareFrom(CLIPPED_LEVEL);
            Set<Flaw> flaws = EnumSet.noneOf(Flaw.class);
            if (new Histogram(interior(mats, grey)).level(1 - LEAST_INK_SHARE) < DARK_LEVEL) {
                flaws.add(Flaw.DARK);
            }
            if (Focus.isBlurred(grey)) {
                flaws.add(Flaw.BLURRED);
            }
            if (Glare.washesOut(clipped, levels.level(LEAST_INK_SHARE)) || Glare.hasHotspot(grey)) {
                flaws.add(Flaw.GLARE);
            }
            return new Quality(flaws, clipped, levels.level(0.95));
        }
    }

    // The phone's rim can show in the corners, beyond the display's rounding.
    private static Mat interior(Mats mats, Mat grey) {
        int margin = Math.min(grey.cols(), grey.rows()) / 25;
        return mats.own(grey.submat(margin, grey.rows() - margin, margin, grey.cols() - margin));
    }
}
