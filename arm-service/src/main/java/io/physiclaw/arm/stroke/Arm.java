package io.physiclaw.arm.stroke;

import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.ContactScript;
import io.physiclaw.arm.grbl.Plotter;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.Epochs.Anchor;
import io.physiclaw.arm.stroke.Epochs.Epoch;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The rules for moving and touching. It starts no thread and never sleeps, so it also runs on a virtual clock. */
public final class Arm {
    /** @param epoch empty unless the board is ready */
    public record Status(BoardStatus board, String epoch, boolean anchored, boolean stopped) {}

    private final LongSupplier clockMs;
    private final Epochs epochs = new Epochs();
    private final SeenStrokes seen = new SeenStrokes();
    private final DutyBudget budget;
    /** Held by whoever talks to the board or changes the anchor. A stop in motion does not wait for it. */
    private final Object turn = new Object();

    private volatile boolean stopped;
    private volatile boolean stroking;

    public Arm(LongSupplier clockMs) {
        this.clockMs = clockMs;
        budget = new DutyBudget(clockMs.getAsLong());
    }

    public Status status() {
        Epochs.Now now = epochs.now();
        return new Status(
                now.board(),
                now.epoch().map(epoch -> epoch.id).orElse(""),
                now.epoch().filter(epoch -> epoch.anchor != null).isPresent(),
                stopped);
    }

    /** By the count of steps. Empty without an anchor, and during a stroke. */
    public Optional<Point> position() {
        return epochs.now()
                .epoch()
                .filter(epoch -> !stroking)
                .map(epoch -> epoch.anchor)
                .map(Anchor::position);
    }

    /** Empty unless the board is ready. */
    public Optional<Plotter.Limits> limits() {
        return epochs.now().epoch().map(epoch -> epoch.plotter.limits());
    }

    /** Empty unless the board is ready, and has settings to warn of. */
    public String caution() {
        return epochs.now().epoch().map(epoch -> epoch.plotter.caution()).orElse("");
    }

    /** Begins an epoch, with no anchor. */
    public void attach(Plotter plotter, String address) {
        epochs.begin(plotter, address);
    }

    /** Ends any epoch at once, with the coil off. */
    public void detach(BoardStatus why) {
        epochs.end(why);
    }

    /** Checks on the board between strokes. False once the epoch is over and nothing uses its wire. */
    public boolean watch() {
        synchronized (turn) {
            epochs.now().epoch().ifPresent(epoch -> check(epoch, Plotter::confirmAtRest));
            return epochs.now().epoch().isPresent();
        }
    }

    public void anchor(String epochId, Point position, Travel travel) {
        Bounds.require(position);
        if (stroking) {
            throw notReady("The arm is moving, so its position cannot be stated. Wait for the stroke to end.");
        }
        synchronized (turn) {
            epochs.require(epochId).anchor = new Anchor(position, travel);
        }
    }

    public void setTravel(String epochId, Travel travel) {
        synchronized (turn) {
            Epoch epoch = epochs.require(epochId);
            epoch.anchor = new Anchor(anchorOf(epoch).position(), travel);
        }
    }

    /**
     * Waits for earlier strokes, and returns the clock once the carriage is at rest and the tip is up.
     *
     * @throws Refusal if nothing moved
     * @throws CancellationException if the caller gave up before the contact, which is then not made
     * @throws BoardFault if the stroke broke off, which ends the epoch
     */
    public long run(Stroke stroke, BooleanSupplier cancelled) {
        seen.requireNew(stroke.id());
        synchronized (turn) {
            // Set before the latch is read, as stop() sets the latch before it reads this: one sees the other.
            stroking = true;
            try {
                runInTurn(stroke, cancelled);
                return clockMs.getAsLong();
            } finally {
                stroking = false;
            }
        }
    }

    /** Resets the board and sets the latch. A carriage that was at rest has not lost its place, so its epoch goes on. */
    public void stop() {
        stopped = true;
        if (stroking) {
            epochs.now().epoch().ifPresent(epoch -> epochs.fail(epoch, "The arm was stopped during a stroke."));
            return;
        }
        synchronized (turn) {
            epochs.now().epoch().ifPresent(epoch -> check(epoch, Plotter::resetInPlace));
        }
    }

    public void resume() {
        stopped = false;
    }

    private void runInTurn(Stroke stroke, BooleanSupplier cancelled) {
        if (stopped) {
            throw notReady("The arm is stopped, and moves again only when its owner resumes it.");
        }
        Epoch epoch = epochs.require(stroke.epoch());
        Anchor anchor = anchorOf(epoch);
        Point from = anchor.position();
        stroke.path().forEach(anchor.travel()::requireInside);
        anchor.travel().requireInside(stroke.target(from));
        anchor.travel().requireInside(stroke.end(from));
        Optional<ContactScript> contact = stroke.contact().map(kind -> epoch.plotter.script(kind, stroke.target(from)));

        check(epoch, Plotter::confirmAtRest);
        epochs.require(stroke.epoch());
        if (clockMs.getAsLong() > stroke.startByMs()) {
            throw notReady("The stroke came too long after the camera's last look. The machine or its network may be"
                    + " overloaded: try again.");
        }
        giveUpIf(cancelled);
        contact.ifPresent(script -> budget.spend(script, clockMs.getAsLong()));

        drive(epoch, () -> epoch.plotter.travel(from, stroke.path()), "The move broke off.");
        epoch.anchor = new Anchor(stroke.target(from), anchor.travel());
        if (contact.isPresent()) {
            giveUpIf(cancelled);
            drive(epoch, () -> epoch.plotter.touch(contact.get()), "The contact broke off.");
            epoch.anchor = new Anchor(stroke.end(from), anchor.travel());
        }
    }

    private void drive(Epoch epoch, Runnable motion, String outcomeOfFailure) {
        try {
            motion.run();
        } catch (RuntimeException e) {
            String reason = e instanceof BoardFault fault ? fault.getMessage() : "The driver failed: " + e + ".";
            epochs.fail(epoch, reason);
            throw new BoardFault(outcomeOfFailure + " " + reason, e instanceof BoardFault fault && fault.isAstray());
        }
    }

    private void check(Epoch epoch, Consumer<Plotter> test) {
        try {
            test.accept(epoch.plotter);
        } catch (BoardFault fault) {
            epochs.fail(epoch, fault.getMessage());
        }
    }

    private static Anchor anchorOf(Epoch epoch) {
        Anchor anchor = epoch.anchor;
        if (anchor == null) {
            throw notReady("The arm's position is unknown, so nothing moved. Confirm the position first.");
        }
        return anchor;
    }

    private static void giveUpIf(BooleanSupplier cancelled) {
        if (cancelled.getAsBoolean()) {
            throw new CancellationException("The call was cancelled before its contact.");
        }
    }

    private static Refusal notReady(String explanation) {
        return new Refusal(Refusal.Reason.NOT_READY, explanation);
    }
}
