package io.physiclaw.simulator.browser;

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

    /**
     * @param onChange takes the viewport's picture, in CSS pixels from its top left, whenever it changes; from any
     *     thread
     */
    void open(URI url, Device device, Consumer<Painting> onChange);

    /** In CSS pixels from the viewport's top left. */
    void touch(TouchPhase phase, double x, double y);

    @Override
    void close();
}
