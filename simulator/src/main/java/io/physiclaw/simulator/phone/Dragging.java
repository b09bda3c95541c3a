package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Grip;
import io.physiclaw.simulator.ui.Page;
import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.ui.Scroll;
import io.physiclaw.simulator.world.Micros;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One contact with a page, and what it has taken hold of there. */
final class Dragging {
    private static final double SHORTEST_PULL = 100;
    /** Android's VelocityTracker takes a finger that has not moved for so long to have stopped. */
    private static final long ANDROID_STOPPED_AFTER = 40 * Micros.MILLISECOND;

    private final Page page;
    private final Scroll body;
    private final Point start;
    private final boolean ios;
    private final boolean fromTop;
    private final boolean fromEnd;
    private final List<Grip> caught = new ArrayList<>();
    private @Nullable Grip moved;

    Dragging(Page page, Scroll body, Point start, boolean ios) {
        this.page = page;
        this.body = body;
        this.start = start;
        this.ios = ios;
        fromTop = body.atStart();
        fromEnd = body.atEnd();
        Stream.of(Optional.<Grip>of(body), gripOf(Grip.Kind.UPRIGHT), gripOf(Grip.Kind.SIDEWAYS))
                .flatMap(Optional::stream)
                .forEach(grip -> {
                    if (grip.stop()) {
                        caught.add(grip);
                    }
                });
    }

    /** A touch that stops something from coasting does nothing else. */
    boolean stoppedSomething() {
        return !caught.isEmpty();
    }

    boolean holds() {
        return page.takesLongPressAt(start) || gripOf(Grip.Kind.HELD).isPresent();
    }

    boolean tracks() {
        return gripOf(Grip.Kind.TRACKING).isPresent();
    }

    /** Returns whether anything followed. */
    boolean drag(Swipe swipe) {
        Optional<Grip> grip = gripOf(Grip.Kind.TRACKING)
                .or(() -> swipe.sideways()
                        ? gripOf(Grip.Kind.SIDEWAYS)
                        : gripOf(Grip.Kind.UPRIGHT).or(() -> Optional.of(body)));
        grip.ifPresent(one -> move(one, swipe.trail(), swipe.sideways()));
        return grip.isPresent();
    }

    void carry(Trail trail) {
        gripOf(Grip.Kind.HELD).ifPresent(grip -> move(grip, trail, false));
    }

    void release(Swipe swipe) {
        Trail trail = swipe.trail();
        if (body.equals(moved) && fromTop && trail.downward() >= SHORTEST_PULL) {
            page.pullDown();
        } else if (body.equals(moved) && fromEnd && trail.downward() <= -SHORTEST_PULL) {
            page.pullUp();
        }
        boolean stopped = !ios && trail.restingFor() >= ANDROID_STOPPED_AFTER;
        letGo(stopped ? 0 : swipe.sideways() ? trail.rightwardSpeed() : trail.downwardSpeed());
    }

    /** A wheel that was caught between two rows settles on one. */
    void letGo(double speed) {
        caught.stream().filter(grip -> !grip.equals(moved)).forEach(grip -> grip.letGo(0));
        if (moved != null) {
            moved.letGo(speed);
        }
        caught.clear();
        moved = null;
    }

    private void move(Grip grip, Trail trail, boolean sideways) {
        moved = grip;
        grip.move(start, trail.end(), trail.lastStep(sideways));
    }

    private Optional<Grip> gripOf(Grip.Kind kind) {
        return page.gripAt(kind, start);
    }
}
