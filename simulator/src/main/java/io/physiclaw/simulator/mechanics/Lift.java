package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.world.TouchPhase;

/** Decides when the tip is on the surface, from the board's pins and the carriage's motion. */
interface Lift {
    interface Listener {
        void contact(TouchPhase phase, long atMicros);

        void dragged(long atMicros);
    }

    void drive(int duty, long at);

    default void stepTo(double zMm, long at) {}

    boolean isDown();

    void carriageMoved(long at);

    void advanceTo(long now);
}
