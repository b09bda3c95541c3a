package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Press;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns contacts into gestures. It goes by the events' own times and has no timer, so a stalled machine cannot turn a
 * tap into a long press; a long press therefore acts when the tip next moves or lifts.
 */
final class GestureRecognizer {
    static final long LONGEST_DOUBLE_TAP_GAP = 300 * Micros.MILLISECOND;
    private static final long SHORTEST_DOUBLE_TAP_GAP = 40 * Micros.MILLISECOND;
    private static final double DOUBLE_TAP_REACH = 100;

    private final PhoneModel model;
    private final Function<Point, Touchable> targets;
    private Touchable target = new Touchable() {};
    private Trail trail = new Trail(new Point(0, 0), 0);
    private boolean pressing;
    private boolean holds;
    private double slop;
    private @Nullable Swipe swipe;
    private @Nullable Trail lastTap;

    GestureRecognizer(PhoneModel model, Function<Point, Touchable> targets) {
        this.model = model;
        this.targets = targets;
    }

    void sense(TouchPhase phase, Point point, long at) {
        if (phase == TouchPhase.DOWN) {
            trail = new Trail(point, at);
            pressing = true;
            swipe = null;
            target = targets.apply(point);
            target.touched(point);
            holds = target.holds(point);
            slop = target.tracks(point) ? 0 : model.platform().slopPt;
            return;
        }
        trail.add(point, at);
        if (swipe != null) {
            target.drag(swipe);
        } else if (!pressing) {
            target.carry(trail);
        } else if (trail.duration() >= model.platform().longPress
                && (holds || (phase == TouchPhase.UP && !pastSlop()))) {
            pressing = false;
            target.press(Press.LONG_PRESS, trail.start());
        } else if (pastSlop()) {
            pressing = false;
            swipe = Swipe.begunBy(trail, model);
        }
        if (phase == TouchPhase.UP) {
            lift();
        }
    }

    /** What the system takes the present contact for, if anything. */
    Optional<EdgeGesture> edgeGesture() {
        return Optional.ofNullable(swipe).flatMap(Swipe::edge);
    }

    private boolean pastSlop() {
        return trail.end().distanceTo(trail.start()) > slop;
    }

    private void lift() {
        Trail earlier = lastTap;
        lastTap = null;
        if (pressing && trail.duration() >= model.platform().shortestTap) {
            boolean second = earlier != null && closelyFollows(earlier);
            lastTap = second ? null : trail;
            target.press(second ? Press.DOUBLE_TAP : Press.TAP, trail.start());
        } else if (swipe != null) {
            target.release(swipe);
        }
        target.lifted(trail);
        pressing = false;
        swipe = null;
    }

    private boolean closelyFollows(Trail earlier) {
        long gap = trail.startedAt() - earlier.startedAt() - earlier.duration();
        return gap >= SHORTEST_DOUBLE_TAP_GAP
                && gap <= LONGEST_DOUBLE_TAP_GAP
                && trail.start().distanceTo(earlier.start()) <= DOUBLE_TAP_REACH;
    }
}
