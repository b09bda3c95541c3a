package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Micros;
import java.util.Optional;

/** The swipes that the system takes from the app. */
enum EdgeGesture {
    HOME,
    BACK;

    private static final double SIDE_ZONE = 30;
    private static final double BOTTOM_ZONE = 32;
    private static final double SHORTEST_HOME = 80;
    private static final double SHORTEST_ANDROID_BACK = 40;
    private static final long ANDROID_BACK_PATIENCE = 250 * Micros.MILLISECOND;

    /** Judged at the moment that the trail passes the slop. */
    static Optional<EdgeGesture> begunBy(Trail trail, PhoneModel model) {
        Point start = trail.start();
        boolean sideways = Math.abs(trail.rightward()) > Math.abs(trail.downward());
        boolean fromBottom = !sideways && trail.downward() < 0 && start.y() >= model.height() - BOTTOM_ZONE;
        boolean fromLeft = sideways && trail.rightward() > 0 && start.x() <= SIDE_ZONE;
        boolean fromRight = sideways && trail.rightward() < 0 && start.x() >= model.width() - SIDE_ZONE;
        boolean back = model.platform() == Platform.IOS
                ? fromLeft
                : (fromLeft || fromRight) && trail.duration() <= ANDROID_BACK_PATIENCE;
        if (model.platform() == Platform.ANDROID_BUTTONS || !(fromBottom || back)) {
            return Optional.empty();
        }
        return Optional.of(fromBottom ? HOME : BACK);
    }

    boolean completedBy(Trail trail, PhoneModel model) {
        if (this == HOME) {
            return -trail.downward() >= SHORTEST_HOME;
        }
        return model.platform() == Platform.IOS
                ? trail.end().x() > model.width() / 2.0
                : Math.abs(trail.rightward()) >= SHORTEST_ANDROID_BACK;
    }
}
