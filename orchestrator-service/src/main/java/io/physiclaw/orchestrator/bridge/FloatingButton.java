package io.physiclaw.orchestrator.bridge;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture;
import java.util.List;

/**
 * The AssistiveTouch button, where set-up found it.
 *
 * @param look by which vision-service knows it again
 */
public record FloatingButton(ScreenBox box, List<Double> look) {
    public static final String MISSING = "The camera does not see the AssistiveTouch button where it was. If the phone"
            + " is awake, the owner must drag the button back, or run `physiclaw setup bridge`.";

    /** Of its size: about a millimetre, for the aim's error. */
    private static final double MARGIN = 0.1;

    /** The button and the margin that other touches leave it. */
    public ScreenBox zone() {
        return box.grownBy(MARGIN * box.width(), MARGIN * box.height());
    }

    public boolean isInTheWayOf(Gesture gesture) {
        ScreenPoint start = gesture.start();
        ScreenPoint end = gesture.end();
        ScreenBox zone = zone();
        double across = end.x() - start.x();
        double down = end.y() - start.y();
        double offTheLine =
                (zone.centre().x() - start.x()) * down - (zone.centre().y() - start.y()) * across;
        return zone.overlaps(ScreenBox.at(start).union(ScreenBox.at(end)))
                && 2 * Math.abs(offTheLine) <= zone.width() * Math.abs(down) + zone.height() * Math.abs(across);
    }

    /** For a sideways swipe that works at any height: the same, passing the button on the side of the screen's middle. */
    public Gesture detour(Gesture gesture) {
        if (!(gesture instanceof Gesture.Swipe swipe)
                || swipe.start().y() != swipe.end().y()
                || !isInTheWayOf(swipe)) {
            return gesture;
        }
        double clearance = MARGIN * box.height();
        double y = box.centre().y() < 0.5 ? zone().bottom() + clearance : zone().top() - clearance;
        return swipe.atHeight(y);
    }
}
