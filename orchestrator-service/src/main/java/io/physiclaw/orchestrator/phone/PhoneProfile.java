package io.physiclaw.orchestrator.phone;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.Gesture.DoubleTap;
import io.physiclaw.orchestrator.phone.Gesture.Swipe;
import io.physiclaw.orchestrator.phone.Gesture.Tap;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The gestures and layout that differ from one kind of phone to another. */
public record PhoneProfile(Optional<Bar> bar, Gesture back, Lock lock, Launcher launcher) {
    /** The top of the screen, where the clock and the signal bars change by themselves. A view knows better. */
    public static final double STATUS_BAR_SHARE = 0.06;

    /**
     * What the bottom of the screen does.
     *
     * @param toCurrentCard brings the card of the app that was open to the middle of the switcher
     */
    public record Bar(Gesture home, Gesture switcher, List<Gesture> toCurrentCard, Gesture previousApp) {}

    /** @param endsWithEnter whether the passcode may need the key to the right of the 0 */
    public record Lock(Gesture wake, Gesture open, boolean endsWithEnter) {}

    /**
     * The home screen's habits.
     *
     * @param search opens the search, or the drawer that has it
     * @param outOfSwitcher set where Home on the home screen opens the switcher
     * @param endsInLibrary whether the App Library lies after the last page
     */
    public record Launcher(Gesture search, Optional<Gesture> outOfSwitcher, boolean endsInLibrary) {}

    /** Down from the status bar, and left of where an iPhone has its Control Centre. */
    public static final Gesture OPEN_SHADE =
            Swipe.from(new ScreenPoint(0.25, 0.012), Direction.DOWN, SwipeSize.L, Speed.FAST);

    private static final ScreenPoint BOTTOM = new ScreenPoint(0.5, 0.98);
    private static final Swipe UP_FROM_BOTTOM = Swipe.from(BOTTOM, Direction.UP, SwipeSize.XL, Speed.FAST);
    private static final Swipe UP_AND_PAUSE =
            Swipe.from(BOTTOM, Direction.UP, SwipeSize.M, Speed.MEDIUM).thenHolding(600);
    private static final Swipe ALONG_BOTTOM =
            Swipe.from(new ScreenPoint(0.25, 0.985), Direction.RIGHT, SwipeSize.L, Speed.FAST);
    private static final ScreenPoint LEFT_EDGE = new ScreenPoint(0.02, 0.5);
    private static final Swipe IOS_BACK = Swipe.from(LEFT_EDGE, Direction.RIGHT, SwipeSize.XXL, Speed.SLOW);

    /** Plain Android asks for 16 dp, and this is ten times that, since makers change it. */
    private static final Swipe ANDROID_BACK = Swipe.from(LEFT_EDGE, Direction.RIGHT, SwipeSize.L, Speed.SLOW);

    private static final Swipe ONE_CARD_LEFT =
            Swipe.from(new ScreenPoint(0.85, 0.5), Direction.LEFT, SwipeSize.L, Speed.MEDIUM);

    /** Clear of a keypad's keys and of notifications, should the screen be on after all. */
    private static final ScreenPoint WAKING_SPOT = new ScreenPoint(0.5, 0.25);

    private static final Lock IOS_LOCK = new Lock(new Tap(WAKING_SPOT), UP_FROM_BOTTOM, false);
    private static final Lock ANDROID_LOCK = new Lock(
            new DoubleTap(WAKING_SPOT),
            Swipe.from(new ScreenPoint(0.5, 0.9), Direction.UP, SwipeSize.L, Speed.FAST),
            true);

    private static final Launcher IOS_LAUNCHER = new Launcher(
            Swipe.from(new ScreenPoint(0.5, 0.45), Direction.DOWN, SwipeSize.M, Speed.FAST),
            Optional.of(new Tap(new ScreenPoint(0.5, 0.92))),
            true);
    private static final Launcher ANDROID_LAUNCHER = new Launcher(
            Swipe.from(new ScreenPoint(0.5, 0.7), Direction.UP, SwipeSize.L, Speed.FAST), Optional.empty(), false);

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
                                : gestureBar(List.of(ONE_CARD_LEFT)),
                        IOS_BACK.afterHolding(IOS_EDGE_HOLD_MS),
                        IOS_LOCK,
                        IOS_LAUNCHER);
            case ANDROID_GESTURES ->
                new PhoneProfile(gestureBar(List.of()), ANDROID_BACK, ANDROID_LOCK, ANDROID_LAUNCHER);
            case ANDROID_BUTTONS_BACK_LEFT -> buttons(-SIDE_BUTTON_FROM_MIDDLE, buttonsY);
            case ANDROID_BUTTONS_BACK_RIGHT -> buttons(SIDE_BUTTON_FROM_MIDDLE, buttonsY);
        };
    }

    public Gesture home() {
        return requireBar().home();
    }

    public Gesture previousApp() {
        return requireBar().previousApp();
    }

    /** Android's Home would also leave the app, and an iPhone's Back does nothing here. */
    public Gesture closeShade() {
        return launcher.equals(IOS_LAUNCHER) ? UP_FROM_BOTTOM : back;
    }

    /** The same, with any Back swipe made at that height. */
    public PhoneProfile withBackAt(double y) {
        return new PhoneProfile(bar, back instanceof Swipe swipe ? swipe.atHeight(y) : back, lock, launcher);
    }

    /** The same, with the swipes across the middle of the screen made another way. */
    public PhoneProfile rerouted(UnaryOperator<Gesture> detour) {
        return new PhoneProfile(
                bar.map(it -> new Bar(
                        it.home(),
                        it.switcher(),
                        it.toCurrentCard().stream().map(detour).toList(),
                        it.previousApp())),
                detour.apply(back),
                lock,
                launcher);
    }

    public Bar requireBar() {
        return bar.orElseThrow(
                () -> new Problem(
                        "This phone goes Home by a button, which the stylus cannot press. Use AssistiveTouch's Home, if it is on screen."));
    }

    /** Whether the phone keeps this gesture from its apps. One that has no use for a Back swipe may get it. */
    public boolean isOfTheSystem(Gesture gesture) {
        return (back instanceof Tap && gesture.equals(back))
                || bar.filter(it -> List.of(it.home(), it.switcher(), it.previousApp())
                                .contains(gesture))
                        .isPresent();
    }

    private static Optional<Bar> gestureBar(List<Gesture> toCurrentCard) {
        return Optional.of(new Bar(UP_FROM_BOTTOM, UP_AND_PAUSE, toCurrentCard, ALONG_BOTTOM));
    }

    private static PhoneProfile buttons(double backFromMiddle, double y) {
        var recents = new ScreenPoint(0.5 - backFromMiddle, y);
        var bar = new Bar(new Tap(new ScreenPoint(0.5, y)), new Tap(recents), List.of(), new DoubleTap(recents));
        return new PhoneProfile(
                Optional.of(bar), new Tap(new ScreenPoint(0.5 + backFromMiddle, y)), ANDROID_LOCK, ANDROID_LAUNCHER);
    }
}
