package io.physiclaw.simulator.machine;

import java.util.List;

/**
 * A machine as lists of parts. The beam lies along x and travels along y, on the side of the tip where y is less.
 * Heights are above the glass.
 */
public interface Design {
    /** About the middle of the travel. The phone is drawn over these, so none may reach over it. */
    List<Solid> frame();

    /** With x about the middle of the travel, and y about the tip. */
    List<Solid> beam();

    /**
     * About the tip, and with the stylus.
     *
     * @param dropMm how far the stylus is lowered
     */
    List<Solid> carriage(double dropMm);

    Wire wire();

    double tipHeightMm();

    /** Below the glass, so less than zero. */
    double deskHeightMm();
}
