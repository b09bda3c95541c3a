package io.physiclaw.simulator.camera;

import io.physiclaw.simulator.machine.Pose;
import java.awt.Shape;
import java.util.List;

/** What a seed decides about the machine's appearance. */
public sealed interface MachineLook permits BoomLook, SolidLook {
    /** Of the parts that move, in the frame's pixels. */
    List<Shape> outlinesAt(Pose pose, Projection projection);
}
