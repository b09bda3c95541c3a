package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.vision.KeyLayer;
import io.physiclaw.proto.vision.Legend;
import java.util.Optional;

/**
 * One key of a keyboard: where it is, and what is printed on it.
 *
 * @param legend empty for a blank key, or one that is known only by its neighbours
 */
record TypingKey(ScreenPoint centre, Optional<Legend> legend) {
    private static final double SAME_PLACE = 0.012;

    static TypingKey of(KeyLayer.Key key) {
        return new TypingKey(
                new ScreenPoint(key.getCentre().getX(), key.getCentre().getY()),
                key.hasLegend() ? Optional.of(key.getLegend()) : Optional.empty());
    }

    boolean isAt(TypingKey other) {
        return Math.hypot(centre.x() - other.centre.x(), centre.y() - other.centre.y()) < SAME_PLACE;
    }
}
