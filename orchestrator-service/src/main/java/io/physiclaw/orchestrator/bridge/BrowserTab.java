package io.physiclaw.orchestrator.bridge;

import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.phone.Navigation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One load of the phone page, as it describes itself. */
public record BrowserTab(String id, String userAgent, Size screen, Size viewport) {
    private static final double ROUNDING_PX = 2;
    private static final Size SMALLEST_VIEWPORT = new Size(300, 400);
    private static final double LONGEST_SCREEN_PX = 2000;

    /** Against fingerprinting, as in a Private tab, Safari reports one of four sizes in place of an iPhone's own. */
    private static final Map<Size, List<Size>> DISGUISED_AS = Map.of(
            new Size(320, 568), List.of(new Size(320, 693)),
            new Size(375, 667), List.of(new Size(375, 812)),
            new Size(414, 896),
                    List.of(
                            new Size(393, 852),
                            new Size(402, 874),
                            new Size(420, 912),
                            new Size(428, 926),
                            new Size(430, 932),
                            new Size(440, 956)));

    /** In CSS pixels. */
    public record Size(double width, double height) {}

    public PageRect page() {
        return new PageRect(0, 0, viewport.width(), viewport.height());
    }

    /** Zoom, a turned phone or a split screen would put the page and the screen in different units or places. */
    public boolean spansUprightScreen() {
        return !possibleScreens().isEmpty();
    }

    /** The sizes of screen that the page may span upright, tallest first. Only the camera can tell them apart. */
    public List<Size> possibleScreens() {
        Stream<Size> disguised = userAgent.contains("iPhone")
                ? DISGUISED_AS.getOrDefault(screen, List.of()).stream().filter(size -> size.width() == viewport.width())
                : Stream.empty();
        return Stream.concat(disguised, Stream.of(screen))
                .filter(this::spansUpright)
                .toList();
    }

    private boolean spansUpright(Size size) {
        return Math.abs(viewport.width() - size.width()) <= ROUNDING_PX
                && size.width() < size.height()
                && size.height() <= LONGEST_SCREEN_PX
                && viewport.height() <= size.height() + ROUNDING_PX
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
