package io.physiclaw.simulator.browser;

import io.physiclaw.simulator.ui.Box;
import io.physiclaw.simulator.world.Painting;
import io.physiclaw.simulator.world.TouchPhase;
import java.net.URI;
import java.util.function.Consumer;

/** The page area of the phone's browser, for one load of one page. Only closing may keep its caller waiting. */
public interface WebView extends AutoCloseable {
    /** What a page can learn about the phone. Lengths are CSS pixels. */
    record Device(
            int screenWidth,
            int screenHeight,
            int viewportWidth,
            int viewportHeight,
            double pixelRatio,
            String userAgent) {}

    /** What a page can ask of the phone, from any thread. */
    interface Host {
        /**
         * Raises the keyboard. Call it when a field gains focus or is tapped, and when the page itself changes the
         * field's text, but not for what the keyboard types.
         *
         * @param field in CSS pixels from the viewport's top left; a long press there offers Paste
         */
        void focused(Box field, String beforeCursor);

        void blurred();

        /** Puts text on the phone's clipboard. */
        void copy(String text);
    }

    /** Comes before {@link #open}. */
    default void attach(Host host) {}

    /**
     * @param onChange takes the viewport's picture, in CSS pixels from its top left, whenever it changes; from any
     *     thread
     */
    void open(URI url, Device device, Consumer<Painting> onChange);

    /** In CSS pixels from the viewport's top left. */
    void touch(TouchPhase phase, double x, double y);

    /** For a page that times its touches, since they may be reported late. */
    default void touch(TouchPhase phase, double x, double y, long atMicros) {
        touch(phase, x, y);
    }

    /** The system has taken the contact for a gesture of its own. */
    default void cancelTouch(double x, double y) {
        touch(TouchPhase.UP, x, y);
    }

    /** Whether the page is in front on an unlocked phone. */
    default void setVisible(boolean visible) {}

    /** Only the built-in page area plays these. */
    default void setFault(PageFault fault, boolean faulty) {}

    /** Text from the keyboard or the clipboard, for the focused field. */
    default void type(String text) {}

    default void backspace() {}

    default void enter() {}

    @Override
    void close();
}
