package io.physiclaw.simulator.machine;

import java.util.function.UnaryOperator;

/** One piece of a machine, in one finish. */
public sealed interface Solid permits Prism, Tube {
    Finish finish();

    Bounds bounds();

    /** @param move must keep heights as they are */
    Solid moved(UnaryOperator<Point3> move);
}
