package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Micros;
import java.util.Optional;

/** The swipes that the system takes from the app. */
enum EdgeGesture {
    HOME,
    BACK,
    QUICK_SWITCH,
    SHADE;

    private static final double SIDE_ZONE = 30;
    private static final double BOTTOM_ZONE = 32;
    private static final double SHORTEST_HOME = 80;
    private static final double SHORTEST_PULL = 80;
    private static final double SHORTEST_SWITCHER = 50;
    private static final long SWITCHER_PAUSE = 250 * Micros.MILLISECOND;
    private static final double SHORTEST_ANDROID_BACK = 40;
    private static final long ANDROID_BACK_PATIENCE = 250 * Micros.MILLISECOND;

    static Optional<EdgeGesture> begunBy(Trail trail, boolean sideways, PhoneModel model) {
        Point start = trail.start();
        if (start.y() <= model.statusBar() && !sideways && trail.downward() > 0) {
            return Optional.of(SHADE);
        }
        if (model.platform().hasButtons()) {
            return Optional.empty();
        }
        if (start.y() >= model.height() - BOTTOM_ZONE && (sideways || trail.downward() < 0)) {
            return Optional.of(sideways ? QUICK_SWITCH : HOME);
        }
        boolean fromLeft = sideways && trail.rightward() > 0 && start.x() <= SIDE_ZONE;
        boolean fromRight = sideways && trail.rightward() < 0 && start.x() >= model.width() - SIDE_ZONE;
        boolean back = model.ios() ? fromLeft : (fromLeft || fromRight) && trail.duration() <= ANDROID_BACK_PATIENCE;
        return back ? Optional.of(BACK) : Optional.empty();
    }

    boolean opensSwitcher(Trail trail) {
        return this == HOME && -trail.downward() >= SHORTEST_SWITCHER && trail.restingFor() >= SWITCHER_PAUSE;
    }

    boolean completedBy(Trail trail, PhoneModel model) {
        return switch (this) {
            case HOME -> -trail.downward() >= SHORTEST_HOME;
            case QUICK_SWITCH -> Math.abs(trail.rightward()) >= model.width() / 4.0;
            case SHADE -> trail.downward() >= SHORTEST_PULL;
            case BACK ->
                model.ios()
                        ? trail.end().x() > model.width() / 2.0
                        : Math.abs(trail.rightward()) >= SHORTEST_ANDROID_BACK;
        };
    }
}
