package io.physiclaw.arm.stroke;

import io.physiclaw.arm.grbl.Point;

/** Range checks on what callers send. NaN is in no range. */
final class RangeCheck {
    private static final int FARTHEST_MM = 2000;

    private RangeCheck() {}

    static void require(String what, Number value, int least, int most) {
        if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw StrokeRefusal.invalid(what + " must be from " + least + " to " + most + ", not " + value + ".");
        }
    }

    static void require(Point point) {
        require("x_mm", point.x(), -FARTHEST_MM, FARTHEST_MM);
        require("y_mm", point.y(), -FARTHEST_MM, FARTHEST_MM);
    }
}
