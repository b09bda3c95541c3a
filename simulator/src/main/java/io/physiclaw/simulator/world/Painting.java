package io.physiclaw.simulator.world;

import java.awt.Graphics2D;

/** An unchanging picture, in the phone's points. Equal paintings look the same, so the camera need not redraw. */
public interface Painting {
    /** Leaves the transform and the clip as it found them. */
    void paint(Graphics2D graphics);
}
