package io.physiclaw.simulator.firmware;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Queues straight moves, joins them as fast as their corners allow, and hands them out in short slices. */
final class Planner {
    private static final int CAPACITY = 15;
    private static final double SLICE_SECONDS = 0.010;
    private static final double NEGLIGIBLE = 1e-9;

    /** A stretch that the motors run at one rate. */
    record Slice(Point from, Point to, long micros, Runnable atStart) {}

    private record Move(
            Point to,
            Point direction,
            double length,
            double cruise,
            double acceleration,
            double entryLimit,
            Runnable atStart) {}

    private final Kinematics kinematics;
    private final List<Move> moves = new ArrayList<>();
    private Point slicedUpTo = Point.ZERO;
    private double speed;
    private boolean firstMoveBegun;

    Planner(Kinematics kinematics) {
        this.kinematics = kinematics;
    }

    boolean isEmpty() {
        return moves.isEmpty();
    }

    boolean isFull() {
        return moves.size() == CAPACITY;
    }

    /** At the end of the last slice handed out, in mm/s. */
    double speed() {
        return speed;
    }

    void add(Point target, double mmPerSecond, Runnable atStart) {
        Point to = kinematics.nearestStep(target);
        Point span = to.minus(isEmpty() ? slicedUpTo : lastMove().to());
        if (span.length() > NEGLIGIBLE) {
            Point direction = span.times(1 / span.length());
            double cruise = Math.min(mmPerSecond, kinematics.topSpeed(direction));
            double entryLimit = isEmpty() ? 0 : Math.min(cruise, cornerSpeed(lastMove(), direction));
            moves.add(new Move(
                    to, direction, span.length(), cruise, kinematics.acceleration(direction), entryLimit, atStart));
        }
    }

    void restartFrom(Point place) {
        moves.clear();
        slicedUpTo = place;
        speed = 0;
        firstMoveBegun = false;
    }

    /** Empty once the moves have run out, or braking has brought them to rest. */
    Optional<Slice> nextSlice(boolean braking) {
        if (isEmpty() || (braking && speed == 0)) {
            return Optional.empty();
        }
        Move move = moves.get(0);
        Point from = slicedUpTo;
        double room = move.to().minus(from).length();
        Ramp ramp = braking
                ? Ramp.braking(room, speed, move.acceleration())
                : Ramp.fastest(room, speed, move.cruise(), exitLimitOfFirstMove(), move.acceleration());
        boolean endsRamp = ramp.seconds() <= SLICE_SECONDS + NEGLIGIBLE;
        double seconds = endsRamp ? ramp.seconds() : SLICE_SECONDS;
        double distance = endsRamp ? ramp.length() : ramp.distanceAt(seconds);
        Runnable atStart = firstMoveBegun ? () -> {} : move.atStart();

        speed = endsRamp ? ramp.exit() : ramp.speedAt(seconds);
        firstMoveBegun = distance < room - NEGLIGIBLE;
        slicedUpTo = firstMoveBegun
                ? from.plus(move.direction().times(distance))
                : moves.remove(0).to();
        return Optional.of(new Slice(from, slicedUpTo, Math.max(1, Math.round(seconds * 1e6)), atStart));
    }

    private double exitLimitOfFirstMove() {
        double limit = 0;
        for (int i = moves.size() - 1; i > 0; i--) {
            Move move = moves.get(i);
            limit = Math.min(move.entryLimit(), Ramp.reachable(limit, move.acceleration(), move.length()));
        }
        return limit;
    }

    /** The speed on an arc that cuts the corner by the junction deviation. */
    private double cornerSpeed(Move before, Point direction) {
        Point turn = direction.minus(before.direction());
        if (turn.length() < 1e-6) {
            return before.cruise();
        }
        double cosHalfTurn = Math.sqrt(Math.max(0, 1 + direction.dot(before.direction())) / 2);
        double radius = kinematics.settings().get(BoardSettings.JUNCTION_DEVIATION) * cosHalfTurn / (1 - cosHalfTurn);
        return Math.min(before.cruise(), Math.sqrt(kinematics.acceleration(turn.times(1 / turn.length())) * radius));
    }

    private Move lastMove() {
        return moves.get(moves.size() - 1);
    }
}
