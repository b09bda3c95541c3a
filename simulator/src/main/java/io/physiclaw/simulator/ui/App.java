package io.physiclaw.simulator.ui;

import io.physiclaw.common.Problem;
import java.awt.Color;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;

/** Something on the home screen. Its methods and its screens' actions never run at the same time. */
public interface App {
    record Launcher(String caption, Ikon icon, Color color) {}

    Launcher launcher();

    default Place place() {
        return new Place.OnPage(0);
    }

    /** The count on its icon. */
    default int badge() {
        return 0;
    }

    Screen firstScreen();

    /** Returns the screen that holds the message, if it keeps messages. */
    default Optional<Screen> receive(String from, String text) {
        return Optional.empty();
    }

    /** One of its screens is in front of the user. */
    default void seen(String screen) {}

    /** Adds to the field on its first screen. */
    default void write(String text) {
        throw new Problem("%s has no field on its first screen. Choose Notes or Contacts."
                .formatted(launcher().caption()));
    }

    /** Empties its text fields. */
    default void forget() {}

    /** Also drops what was picked but not yet acted on, such as a cart. */
    default void reset() {
        forget();
    }

    /** An unchanging copy, for the truth, if it has any state. */
    default @Nullable Record state() {
        return null;
    }
}
