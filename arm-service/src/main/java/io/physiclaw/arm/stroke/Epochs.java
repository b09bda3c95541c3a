package io.physiclaw.arm.stroke;

import static io.physiclaw.arm.stroke.StrokeRefusal.notReady;

import io.physiclaw.arm.grbl.Plotter;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.BoardStatus.State;
import java.lang.System.Logger.Level;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The stretches of time in which the board can be trusted, and why it cannot be between them. */
final class Epochs {
    private static final System.Logger LOG = System.getLogger(Arm.class.getName());

    record Anchor(Point position, Travel travel) {}

    /** What is known of the carriage dies with its epoch. */
    static final class Epoch {
        final String id = UUID.randomUUID().toString();
        final Plotter plotter;
        private final String address;
        volatile @Nullable Anchor anchor;

        private Epoch(Plotter plotter, String address) {
            this.plotter = plotter;
            this.address = address;
        }
    }

    record Now(BoardStatus board, Optional<Epoch> epoch) {}

    private volatile Now now =
            new Now(new BoardStatus(State.CONNECTING, "The arm service is starting."), Optional.empty());

    /** The last to end, until somebody takes on its board. */
    private Optional<Epoch> untended = Optional.empty();
    /** The last to fail, unless its board has been let go since. */
    private Optional<Epoch> awaitingSuccessor = Optional.empty();

    Now now() {
        return now;
    }

    synchronized void begin(Plotter plotter, String address) {
        now = ready(new Epoch(plotter, address));
        untended = Optional.empty();
        awaitingSuccessor = Optional.empty();
        LOG.log(Level.INFO, "The board is ready: " + now.board().detail());
    }

    synchronized void describeAgain(Epoch epoch) {
        if (now.epoch().equals(Optional.of(epoch))) {
            now = ready(epoch);
        }
    }

    synchronized void follow(Epoch ended, Plotter plotter) {
        if (awaitingSuccessor.equals(Optional.of(ended))) {
            begin(plotter, ended.address);
        }
    }

    synchronized void explain(Epoch ended, String whyNoneFollows) {
        if (awaitingSuccessor.equals(Optional.of(ended))) {
            end(new BoardStatus(State.FAILED, whyNoneFollows));
        }
    }

    /** Whoever takes it has its wire. */
    synchronized Optional<Epoch> takeUntended() {
        Optional<Epoch> taken = untended;
        untended = Optional.empty();
        return taken;
    }

    /** Does nothing if the epoch is over already. */
    synchronized void fail(Epoch epoch, String reason) {
        if (now.epoch().equals(Optional.of(epoch))) {
            now = new Now(new BoardStatus(State.CONNECTING, reason + " The arm is reconnecting."), Optional.empty());
            awaitingSuccessor = Optional.of(epoch);
            abort(epoch, reason);
            LOG.log(Level.WARNING, reason);
        }
    }

    /** Ends any epoch, and halts its board. */
    synchronized void end(BoardStatus next) {
        Now before = now;
        now = new Now(next, Optional.empty());
        awaitingSuccessor = Optional.empty();
        before.epoch().ifPresent(epoch -> abort(epoch, next.detail()));
        if (next.state() == State.FAILED && !next.equals(before.board())) {
            LOG.log(Level.WARNING, next.detail());
        }
    }

    Epoch require(String id) {
        Now snapshot = now;
        Epoch epoch =
                snapshot.epoch().orElseThrow(() -> notReady(snapshot.board().detail()));
        if (!epoch.id.equals(id)) {
            throw notReady("The board has been reset or reconnected since, so the arm's position is unknown and nothing"
                    + " moved. Confirm the position first.");
        }
        return epoch;
    }

    private static Now ready(Epoch epoch) {
        return new Now(
                new BoardStatus(State.READY, epoch.plotter.description() + ", at " + epoch.address),
                Optional.of(epoch));
    }

    private void abort(Epoch epoch, String reason) {
        epoch.plotter.abort(reason);
        untended = Optional.of(epoch);
    }
}
