package io.physiclaw.vision.image;

import org.opencv.core.Core;
import org.opencv.core.Mat;

/** The turn that sets a picture upright. */
public enum Rotation {
    NONE,
    CLOCKWISE,
    ANTICLOCKWISE;

    public Mat apply(Mats mats, Mat picture) {
        int code = this == CLOCKWISE ? Core.ROTATE_90_CLOCKWISE : Core.ROTATE_90_COUNTERCLOCKWISE;
        return this == NONE ? picture : mats.from(out -> Core.rotate(picture, out, code));
    }

    /** Where a point of the upright picture lies in the original. */
    public Spot undo(Spot spot) {
        return switch (this) {
            case NONE -> spot;
            case CLOCKWISE -> new Spot(spot.y(), 1 - spot.x());
            case ANTICLOCKWISE -> new Spot(1 - spot.y(), spot.x());
        };
    }

    public Box undo(Box box) {
        Spot one = undo(new Spot(box.left(), box.top()));
        Spot other = undo(new Spot(box.right(), box.bottom()));
        return Box.at(one).union(Box.at(other));
    }
}
