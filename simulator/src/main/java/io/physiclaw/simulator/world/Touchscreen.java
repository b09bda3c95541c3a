package io.physiclaw.simulator.world;

/** What senses the tip. Calls come from the board's thread, so they must not wait. */
public interface Touchscreen {
    void sense(TouchPhase phase, Fraction place, long atMicros);
}
