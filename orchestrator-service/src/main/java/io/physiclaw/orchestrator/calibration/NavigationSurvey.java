package io.physiclaw.orchestrator.calibration;

import io.physiclaw.orchestrator.bridge.BrowserTab;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.phone.Navigation;
import io.physiclaw.proto.vision.NavigationBar;
import java.util.List;

/** Tells how a phone goes Home and Back from its browser's name and the bottom of its display, with no touch. */
record NavigationSurvey(BrowserTab tab, PageRect display) {
    private static final double BAR_HEIGHT_DP = 48;
    private static final double LOWEST_BUTTON_BAR_DP = 36;
    private static final List<Navigation> GESTURES = List.of(Navigation.IOS_GESTURES, Navigation.ANDROID_GESTURES);

    PageRect bar() {
        return new PageRect(display.left(), bottom() - BAR_HEIGHT_DP, display.width(), BAR_HEIGHT_DP);
    }

    /** The navigations that are still possible, commonest first. There is always one. */
    List<Navigation> given(NavigationBar seen) {
        List<Navigation> shown = switch (seen) {
            case BACK_LEFT -> List.of(Navigation.ANDROID_BUTTONS_BACK_LEFT);
            case BACK_RIGHT -> List.of(Navigation.ANDROID_BUTTONS_BACK_RIGHT);
            case PILL -> GESTURES;
            // Where the page leaves room for buttons, glare may have hidden them.
            case EMPTY -> bottom() - tab.viewport().height() < LOWEST_BUTTON_BAR_DP ? GESTURES : List.of();
            case UNCLEAR, UNRECOGNIZED -> List.of();
        };
        List<Navigation> agreed =
                tab.possibleNavigations().stream().filter(shown::contains).toList();
        return agreed.isEmpty() ? tab.possibleNavigations() : agreed;
    }

    private double bottom() {
        return display.top() + display.height();
    }
}
