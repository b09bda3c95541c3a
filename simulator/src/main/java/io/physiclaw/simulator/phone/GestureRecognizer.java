package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns contacts into gestures. It goes by the events' own times and has no timer, so a stalled machine cannot turn a
 * tap into a long press; a long press therefore acts when the tip next moves or lifts.
 */
final class GestureRecognizer {
    private static final long SHORTEST_DOUBLE_TAP_GAP = 40 * Micros.MILLISECOND;
    private static final long LONGEST_DOUBLE_TAP_GAP = 300 * Micros.MILLISECOND;
    private static final double DOUBLE_TAP_REACH = 100;
    private static final double SLOWEST_FLING = 50;
    private static final double FASTEST_FLING = 8000;

    private enum Stage {
        PRESSING,
        SCROLLING,
        FROM_EDGE,
        SPENT
    }

    private final PhoneModel model;
    private final Screens screens;
    private final BiConsumer<Press, Point> onPress;
    private Stage stage = Stage.SPENT;
    private Trail trail = new Trail(new Point(0, 0), 0);
    private Optional<EdgeGesture> edgeGesture = Optional.empty();
    private @Nullable Trail lastTap;

    GestureRecognizer(PhoneModel model, Screens screens, BiConsumer<Press, Point> onPress) {
        this.model = model;
        this.screens = screens;
        this.onPress = onPress;
    }

    void sense(TouchPhase phase, Point point, long at) {
        if (phase == TouchPhase.DOWN) {
            trail = new Trail(point, at);
            stage = Stage.PRESSING;
            screens.coast(0);
            return;
        }
        double upward = trail.end().y() - point.y();
        trail.add(point, at);
        if (stage == Stage.SCROLLING) {
            screens.scrollBy(upward);
        } else if (stage == Stage.PRESSING && trail.duration() >= model.platform().longPress) {
            stage = Stage.SPENT;
            onPress.accept(Press.LONG_PRESS, trail.start());
        } else if (stage == Stage.PRESSING && point.distanceTo(trail.start()) > model.platform().slopPt) {
            beginSwipe();
        }
        if (phase == TouchPhase.UP) {
            lift();
        }
    }

    private void beginSwipe() {
        edgeGesture = EdgeGesture.begunBy(trail, model);
        boolean upOrDown = Math.abs(trail.downward()) > Math.abs(trail.rightward());
        if (edgeGesture.isPresent()) {
            stage = Stage.FROM_EDGE;
        } else {
            stage = upOrDown && model.safeArea().contains(trail.start()) ? Stage.SCROLLING : Stage.SPENT;
        }
    }

    private void lift() {
        Trail earlier = lastTap;
        lastTap = null;
        if (stage == Stage.PRESSING && trail.duration() >= model.platform().shortestTap) {
            boolean second = earlier != null && closelyFollows(earlier);
            lastTap = second ? null : trail;
            onPress.accept(second ? Press.DOUBLE_TAP : Press.TAP, trail.start());
        } else if (stage == Stage.SCROLLING && Math.abs(trail.downwardSpeed()) >= SLOWEST_FLING) {
            screens.coast(Math.max(-FASTEST_FLING, Math.min(FASTEST_FLING, -trail.downwardSpeed())));
        } else if (stage == Stage.FROM_EDGE) {
            edgeGesture.filter(gesture -> gesture.completedBy(trail, model)).ifPresent(this::perform);
        }
        stage = Stage.SPENT;
    }

    private boolean closelyFollows(Trail earlier) {
        long gap = trail.startedAt() - earlier.startedAt() - earlier.duration();
        return gap >= SHORTEST_DOUBLE_TAP_GAP
                && gap <= LONGEST_DOUBLE_TAP_GAP
                && trail.start().distanceTo(earlier.start()) <= DOUBLE_TAP_REACH;
    }

    private void perform(EdgeGesture gesture) {
        if (gesture == EdgeGesture.HOME) {
            screens.goHome();
        } else {
            screens.back();
        }
    }
}
