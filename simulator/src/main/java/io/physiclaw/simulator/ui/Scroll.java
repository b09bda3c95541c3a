package io.physiclaw.simulator.ui;

import com.google.common.primitives.Doubles;
import io.physiclaw.simulator.world.Timers;

/** How far a list, a carousel or a wheel has moved. It coasts after a flick, and on iOS stretches past its ends. */
public final class Scroll implements Grip {
    private static final double STRETCH = 0.55;
    private static final double LONGEST_STRETCH = 600;

    private final Timers timers;
    private final boolean ios;
    private double least;
    private double most;
    private double pitch;
    private double from;
    private Coast coast = Coast.settling(0);
    private long startedAt;

    public Scroll(Timers timers, boolean ios) {
        this.timers = timers;
        this.ios = ios;
        startedAt = timers.now();
    }

    public double offset() {
        double position = position();
        double beyond = position - nearestTo(position);
        boolean pulled = from != nearestTo(from);
        double stretch = beyond * STRETCH / (1 + Math.abs(beyond) * STRETCH / LONGEST_STRETCH);
        return nearestTo(position) + (pulled ? stretch : 0);
    }

    public boolean atStart() {
        return position() <= least + 0.5;
    }

    public boolean atEnd() {
        return position() >= most - 0.5;
    }

    /** Keeps within a list that has grown or shrunk. Returns whether it had to move. */
    public boolean fit(double range, boolean followEnd) {
        if (range == most) {
            return false;
        }
        double before = offset();
        boolean follows = followEnd && atEnd();
        most = range;
        jumpTo(follows ? range : nearestTo(before));
        return offset() != before;
    }

    void loop() {
        least = Double.NEGATIVE_INFINITY;
        most = Double.POSITIVE_INFINITY;
    }

    /** It will come to rest only at whole multiples. */
    void snapTo(double multiplesOf) {
        pitch = multiplesOf;
    }

    void jumpTo(double offset) {
        from = offset;
        coast = Coast.settling(0);
    }

    void glideTo(double offset) {
        start(Coast.settling(nearestTo(offset) - position()));
    }

    @Override
    public boolean stop() {
        boolean coasting = timers.now() - startedAt < coast.duration() && position() == nearestTo(position());
        jumpTo(nearestTo(position()));
        return coasting;
    }

    @Override
    public void move(Point start, Point tip, double step) {
        jumpTo(ios && most > least ? from - step : nearestTo(from - step));
    }

    @Override
    public void letGo(double speed) {
        Coast flight = Coast.afterFlick(-speed, ios);
        if (from != nearestTo(from)) {
            glideTo(from);
        } else if (pitch > 0) {
            start(flight.over(nearestTo(Math.rint((from + flight.distance()) / pitch) * pitch) - from));
        } else {
            start(flight);
        }
    }

    private void start(Coast next) {
        from = position();
        coast = next;
        startedAt = timers.now();
        timers.animateFor(next.duration());
    }

    private double position() {
        return from + coast.coveredAfter(timers.now() - startedAt);
    }

    private double nearestTo(double position) {
        return Doubles.constrainToRange(position, least, most);
    }
}
