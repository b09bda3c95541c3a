package io.physiclaw.simulator.ui;

/** Something that follows the tip. */
public interface Grip {
    enum Kind {
        UPRIGHT,
        SIDEWAYS,
        /** Sideways from the first instant, with no slop. */
        TRACKING,
        /** Only after a long press. */
        HELD
    }

    /** A touch stops what is coasting, and then counts as no tap. Returns whether it did. */
    default boolean stop() {
        return false;
    }

    /** @param step since the last call, rightward or downward */
    void move(Point start, Point tip, double step);

    /** @param speed in points a second, rightward or downward */
    default void letGo(double speed) {}
}
