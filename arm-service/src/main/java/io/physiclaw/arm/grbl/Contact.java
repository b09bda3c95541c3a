package io.physiclaw.arm.grbl;

/** What the tip does on the glass. */
public sealed interface Contact {
    record Tap() implements Contact {}

    record DoubleTap() implements Contact {}

    record Press(int holdMs) implements Contact {}

    record Slide(Point to, double mmPerSecond, int startHoldMs, int endHoldMs) implements Contact {}
}
