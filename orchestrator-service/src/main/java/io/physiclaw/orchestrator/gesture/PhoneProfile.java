package io.physiclaw.orchestrator.gesture;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.Gesture.Swipe;
import io.physiclaw.orchestrator.gesture.Gesture.Tap;
import io.physiclaw.proto.orchestrator.Navigation;
import java.util.Optional;

/** A phone's habits. */
public record PhoneProfile(Optional<Gesture> homeGesture, Gesture back) {
    /** The top of the screen, where the clock and the signal bars change by themselves. */
    public static final double STATUS_BAR_SHARE = 0.06;

    private static final Swipe UP_FROM_BOTTOM =
            Swipe.from(new ScreenPoint(0.5, 0.98), Direction.UP, SwipeSize.XL, Speed.FAST);
    private static final Swipe IN_FROM_LEFT =
            Swipe.from(new ScreenPoint(0.02, 0.5), Direction.RIGHT, SwipeSize.XXL, Speed.SLOW);

    /** iOS wants to feel the tip at the edge first. Android cancels Back after such a pause. */
    private static final int IOS_EDGE_HOLD_MS = 150;

    /** On a 16:9 iPhone, the swipe that would go Home opens Control Centre. */
    private static final double LEAST_ASPECT_WITHOUT_HOME_BUTTON = 1.9;

    private static final double BUTTON_BAR_HEIGHT_DP = 48;
    private static final double SIDE_BUTTON_FROM_MIDDLE = 0.27;

    public static PhoneProfile of(Navigation navigation, PageRect display) {
        double buttonsY = 1 - BUTTON_BAR_HEIGHT_DP / 2 / display.height();
        return switch (navigation) {
            case IOS_GESTURES ->
                new PhoneProfile(
                        display.height() / display.width() < LEAST_ASPECT_WITHOUT_HOME_BUTTON
                                ? Optional.empty()
                                : Optional.of(UP_FROM_BOTTOM),
                        IN_FROM_LEFT.afterHolding(IOS_EDGE_HOLD_MS));
            case ANDROID_GESTURES -> new PhoneProfile(Optional.of(UP_FROM_BOTTOM), IN_FROM_LEFT);
            case ANDROID_BUTTONS_BACK_LEFT -> buttons(0.5 - SIDE_BUTTON_FROM_MIDDLE, buttonsY);
            case ANDROID_BUTTONS_BACK_RIGHT -> buttons(0.5 + SIDE_BUTTON_FROM_MIDDLE, buttonsY);
            case NAVIGATION_UNSPECIFIED, UNRECOGNIZED -> throw new IllegalArgumentException(navigation.name());
        };
    }

    public Gesture home() {
        return homeGesture.orElseThrow(
                () -> new Problem(
                        "This phone goes Home by a button, which the stylus cannot press. Use AssistiveTouch's Home, if it is on screen."));
    }

    private static PhoneProfile buttons(double backX, double y) {
        return new PhoneProfile(Optional.of(new Tap(new ScreenPoint(0.5, y))), new Tap(new ScreenPoint(backX, y)));
    }
}
