package io.physiclaw.orchestrator.bridge;

import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.proto.orchestrator.Navigation;
import java.util.List;
import java.util.stream.Stream;

/** One load of the phone page, as it describes itself. */
public record Tab(String id, String userAgent, Size screen, Size viewport) {
    private static final double ROUNDING_PX = 2;
    private static final Size SMALLEST_VIEWPORT = new Size(300, 400);
    private static final double LONGEST_SCREEN_PX = 2000;

    /** In CSS pixels. */
    public record Size(double width, double height) {}

    public PageRect page() {
        return new PageRect(0, 0, viewport.width(), viewport.height());
    }

    /** Zoom, a turned phone or a split screen would put the page and the screen in different units or places. */
    public boolean spansUprightScreen() {
        return Math.abs(viewport.width() - screen.width()) <= ROUNDING_PX
                && screen.width() < screen.height()
                && screen.height() <= LONGEST_SCREEN_PX
                && viewport.height() <= screen.height() + ROUNDING_PX
                && viewport.width() >= SMALLEST_VIEWPORT.width()
                && viewport.height() >= SMALLEST_VIEWPORT.height();
    }

    public List<Navigation> possibleNavigations() {
        var android = List.of(
                Navigation.ANDROID_GESTURES,
                Navigation.ANDROID_BUTTONS_BACK_LEFT,
                Navigation.ANDROID_BUTTONS_BACK_RIGHT);
        if (userAgent.contains("Android")) {
            return android;
        }
        if (userAgent.contains("iPhone")) {
            return List.of(Navigation.IOS_GESTURES);
        }
        return Stream.concat(Stream.of(Navigation.IOS_GESTURES), android.stream())
                .toList();
    }
}
