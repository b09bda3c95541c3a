package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;

/** What a contact can land on. It keeps the contact until the tip lifts. */
interface Touchable {
    default void touched(Point point) {}

    default void press(Press press, Point point) {}

    /** Whether a long press here is a gesture of its own. Elsewhere a tip that has rested may still begin a swipe. */
    default boolean holds(Point point) {
        return false;
    }

    /** Whether what is here follows the tip with no slop. */
    default boolean tracks(Point point) {
        return false;
    }

    /** Called at each move after a long press. */
    default void carry(Trail trail) {}

    /** Called at each move, once the tip has passed the slop. */
    default void drag(Swipe swipe) {}

    default void release(Swipe swipe) {}

    /** The last that is heard of any contact. */
    default void lifted(Trail trail) {}
}
