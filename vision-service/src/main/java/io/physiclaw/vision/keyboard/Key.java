package io.physiclaw.vision.keyboard;

import io.physiclaw.vision.image.Spot;
import io.physiclaw.vision.listing.Element;
import java.util.Optional;

/** @param legend empty for a blank key, or one that is known only by its neighbours */
public record Key(Spot centre, Optional<Element> legend) {
    private static final double SAME_PLACE = 0.012;

    static Key at(double x, double y) {
        return new Key(new Spot(x, y), Optional.empty());
    }

    boolean isAt(Key other) {
        return centre.distanceTo(other.centre) < SAME_PLACE;
    }
}
