package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.storage.OwnerSecret;
import io.physiclaw.orchestrator.bridge.FloatingButton;
import io.physiclaw.orchestrator.geometry.ScreenPoint;

/** What a touch is for, by which the {@link TouchGate} judges it. */
public sealed interface TouchPurpose {
    /** Whatever the app in front makes of it. */
    record App() implements TouchPurpose {}

    /** The same, and its caller says that it pays. */
    record Payment() implements TouchPurpose {}

    /** Home, Back by its button, or a change of app, which the phone keeps from its apps. */
    record Navigation() implements TouchPurpose {}

    /** The AssistiveTouch button, which the camera must see in its place. */
    record AssistiveTouch(FloatingButton button) implements TouchPurpose {}

    /** A character, shift or layer key of a keyboard that has been recognised. Enter is the app's. */
    record Key(KeyApproach approach) implements TouchPurpose {}

    /**
     * A digit of a code that the owner has stored.
     *
     * @param beforeTouch runs once the gate has admitted the digit
     */
    record Secret(OwnerSecret.Kind kind, Runnable beforeTouch) implements TouchPurpose {}

    /** Takes the stylus from one key to the next, and returns only if the camera has seen the keyboard since. */
    @FunctionalInterface
    interface KeyApproach {
        Arrival from(TouchResult previous, ScreenPoint key);
    }
}
