package io.physiclaw.vision.change;

import io.physiclaw.vision.image.Mats;
import java.util.Optional;
import java.util.stream.Stream;
import org.opencv.core.Core;
import org.opencv.core.Mat;

/** Tells whether the camera or the light, and not the screen, made two pictures differ. */
final class Disturbance {
    private static final double MOST_UNEXPLAINED_SHARE = 0.7;
    /** Steadying a shaken frame softens it by less. */
    private static final double FEWEST_EXPLAINED_LEVELS = 0.2;
    /** Room for the bright dots in a reflection. */
    private static final double MOST_BOLD_SHARE = 0.015;

    private Disturbance() {}

    /**
     * Whether one disturbance accounts for most of the difference, and leaves next to nothing bold.
     *
     * @param evened the pictures after whatever the comparison itself allows for
     */
    static boolean explains(Mats mats, Mat oneFrame, Mat otherFrame, Pictures pictures, Pictures evened) {
        Pictures grey = evened.inGrey(mats);
        return accountsFor(mats, evened, Recolouring.matched(mats, oneFrame, otherFrame, pictures))
                || accountsFor(mats, grey, Relighting.matched(mats, oneFrame, otherFrame, grey))
                || Stream.of(grey, grey.swapped())
                        .anyMatch(each ->
                                isDefocus(mats, each) || accountsFor(mats, each, Reflection.matched(mats, each)));
    }

    /** A slight one leaves too little difference to account for, so it is known by softer edges and nothing bold. */
    private static boolean isDefocus(Mats mats, Pictures pictures) {
        Optional<Pictures> matched = Defocus.matched(mats, pictures);
        return accountsFor(mats, pictures, matched)
                || matched.filter(any -> Defocus.softensMostEdges(mats, pictures))
                        .filter(alike -> Core.countNonZero(BoldChanges.mask(mats, alike)) == 0)
                        .isPresent();
    }

    private static boolean isMuchLess(double left, double distance) {
        return left < Math.min(MOST_UNEXPLAINED_SHARE * distance, distance - FEWEST_EXPLAINED_LEVELS);
    }

    private static boolean accountsFor(Mats mats, Pictures pictures, Optional<Pictures> matched) {
        return matched.filter(alike -> isMuchLess(alike.distance(), pictures.distance()))
                .filter(alike -> Core.countNonZero(BoldChanges.mask(mats, alike))
                        < MOST_BOLD_SHARE * alike.watched().total())
                .isPresent();
    }
}
