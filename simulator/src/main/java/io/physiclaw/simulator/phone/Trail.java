package io.physiclaw.simulator.phone;

import io.physiclaw.simulator.ui.Point;
import io.physiclaw.simulator.world.Micros;
import java.util.ArrayDeque;
import java.util.Deque;

/** The path of one contact. */
final class Trail {
    private static final long SPEED_WINDOW = 100 * Micros.MILLISECOND;

    private static final double RESTING_REACH = 3;

    private record Sample(Point point, long at) {}

    private final Sample first;
    private final Deque<Sample> recent = new ArrayDeque<>();
    private Sample cameToRest;
    private Point previous;

    Trail(Point start, long at) {
        first = new Sample(start, at);
        cameToRest = first;
        previous = start;
        recent.add(first);
    }

    void add(Point point, long at) {
        previous = end();
        recent.add(new Sample(point, at));
        if (point.distanceTo(cameToRest.point) > RESTING_REACH) {
            cameToRest = recent.getLast();
        }
        Sample before = recent.removeFirst();
        while (recent.getFirst().at <= at - SPEED_WINDOW) {
            before = recent.removeFirst();
        }
        recent.addFirst(before);
    }

    Point start() {
        return first.point;
    }

    Point end() {
        return recent.getLast().point;
    }

    long startedAt() {
        return first.at;
    }

    long duration() {
        return recent.getLast().at - first.at;
    }

    double rightward() {
        return end().x() - start().x();
    }

    double downward() {
        return end().y() - start().y();
    }

    double lastStep(boolean sideways) {
        return sideways ? end().x() - previous.x() : end().y() - previous.y();
    }

    long restingFor() {
        return recent.getLast().at - cameToRest.at;
    }

    double rightwardSpeed() {
        return (end().x() - recent.getFirst().point.x()) * Micros.SECOND / SPEED_WINDOW;
    }

    /** In points a second, over the last moments. */
    double downwardSpeed() {
        return (end().y() - recent.getFirst().point.y()) * Micros.SECOND / SPEED_WINDOW;
    }
}
