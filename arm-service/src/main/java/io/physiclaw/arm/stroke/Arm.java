package io.physiclaw.arm.stroke;

import static io.physiclaw.arm.stroke.StrokeRefusal.notReady;

import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.ContactScript;
import io.physiclaw.arm.grbl.Lift;
import io.physiclaw.arm.grbl.Plotter;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.Epochs.Anchor;
import io.physiclaw.arm.stroke.Epochs.Epoch;
import io.physiclaw.common.FailedStop;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** The rules for moving and touching. It starts no thread and never sleeps, so it also runs on a virtual clock. */
public final class Arm {
    /** @param epoch empty unless the board is ready */
    public record Status(BoardStatus board, String epoch, boolean anchored, boolean stopped) {}

    private static final Contact TRIAL = new Contact.Press(1000);
    private final LongSupplier clockMs;
    private final TipNote tip;
    private final Epochs epochs = new Epochs();
    private final SeenStrokes seen = new SeenStrokes();
    private final DutyBudget budget;
    /** Held by whoever talks to the board or changes the anchor. A stop in motion does not wait for it. */
    private final Object turn = new Object();

    private volatile Lift lift = Lift.SOLENOID;
    private volatile boolean stopped;
    private volatile boolean stroking;
    /** From the start of a contact until the board has shown the coil off, which no host can force over a dead link. */
    private volatile boolean coilMayBeOn;
    /** Why no board is taken into use until the owner has seen to it. */
    private volatile Optional<String> unsafe = Optional.empty();

    public Arm(LongSupplier clockMs) {
        this(clockMs, TipNote.inMemory());
    }

    public Arm(LongSupplier clockMs, TipNote tip) {
        this.clockMs = clockMs;
        this.tip = tip;
        budget = new DutyBudget(clockMs.getAsLong());
    }

    public Status status() {
        Epochs.Now now = epochs.now();
        return new Status(
                coilMayBeOn && now.epoch().isEmpty() && !stroking
                        ? new BoardStatus(now.board().state(), now.board().detail() + " " + FailedStop.COIL_UNCONFIRMED)
                        : now.board(),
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

    /** Empty unless the board is ready, and has a setting that can burn the coil. */
    public String hazard() {
        return epochs.now().epoch().map(epoch -> epoch.plotter.hazard()).orElse("");
    }

    /** The S word for full power. Empty unless the board is ready. */
    public Optional<Double> fullPower() {
        return epochs.now().epoch().map(epoch -> epoch.plotter.fullPower());
    }

    /** The one that a handshake has to raise. */
    public Lift lift() {
        return lift;
    }

    /** For the next board. */
    public void expect(Lift next) {
        lift = next;
    }

    /**
     * Raises the tip with another lift. A trial then goes down for a second.
     *
     * @param remember runs once the change is allowed, before anything moves
     */
    public void use(Lift next, Runnable remember) {
        takeTurn(() -> {
            Epoch epoch = epochs.require(status().epoch());
            Optional<ContactScript> trial = Optional.of(next)
                    .filter(Lift::trial)
                    .map(tried -> epoch.plotter.script(TRIAL, new Point(0, 0), tried));
            trial.ifPresent(script -> budget.spend(script, clockMs.getAsLong()));
            remember.run();
            lift = next;
            drive(epoch, () -> epoch.plotter.use(next), "The lift broke off.");
            epochs.describeAgain(epoch);
            trial.ifPresent(script -> touch(epoch, script));
        });
    }

    /** Begins an epoch, with no anchor, unless the board has proved unsafe. */
    public void attach(Plotter plotter, String address) {
        requireSafe(plotter);
        epochs.begin(plotter, address);
    }

    /** Ends any epoch at once, and halts its board. */
    public void detach(BoardStatus why) {
        epochs.end(why);
    }

    /** Checks on the board between strokes. False once the epoch is over and nothing uses its wire. */
    public boolean watch() {
        synchronized (turn) {
            epochs.now().epoch().ifPresent(epoch -> check(epoch, Plotter::confirmAtRest));
            // The caller's next handshake tends a board that has failed.
            epochs.takeUntended();
            return epochs.now().epoch().isPresent();
        }
    }

    public void anchor(String epochId, Point position, Travel travel) {
        RangeCheck.require(position);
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
     * @throws StrokeRefusal if nothing moved
     * @throws CancellationException if the caller gave up before the contact, which is then not made
     * @throws BoardFault if the stroke broke off, which ends the epoch
     */
    public long run(Stroke stroke, BooleanSupplier cancelled) {
        seen.requireNew(stroke.id());
        try {
            takeTurn(() -> runInTurn(stroke, cancelled));
        } catch (BoardFault fault) {
            throw coilMayBeOn
                    ? new BoardFault(fault.getMessage() + " " + FailedStop.COIL_UNCONFIRMED, fault.isAstray())
                    : fault;
        }
        return clockMs.getAsLong();
    }

    /** Refuses strokes until {@link #resume}, and breaks off one that is running. It does not wait for the board. */
    public void latch() {
        stopped = true;
        if (stroking) {
            epochs.now().epoch().ifPresent(epoch -> epochs.fail(epoch, "The arm was stopped during a stroke."));
        }
    }

    /**
     * Sets the latch and resets the board. A carriage that was at rest has not lost its place, so its epoch goes on.
     *
     * @throws BoardFault unless the board confirms that it is at rest with the tip up
     */
    public void stop() {
        latch();
        synchronized (turn) {
            recover();
            Epochs.Now now = epochs.now();
            Epoch epoch = now.epoch().orElseThrow(() -> unconfirmed(now.board().detail()));
            try {
                epoch.plotter.confirmStop();
            } catch (BoardFault fault) {
                epochs.fail(epoch, fault.getMessage());
                throw unconfirmed(fault.getMessage());
            }
            check(epoch, Plotter::confirmAtRest);
        }
    }

    /** Also gives a board that proved unsafe another chance. */
    public void resume() {
        unsafe = Optional.empty();
        if (!stroking) {
            tip.noteUp();
        }
        stopped = false;
    }

    private void takeTurn(Runnable motion) {
        synchronized (turn) {
            // Set before the latch is read, as latch() sets the latch before it reads this: one sees the other.
            stroking = true;
            try {
                if (stopped) {
                    throw notReady("The arm is stopped, and moves again only when its owner resumes it.");
                }
                motion.run();
            } finally {
                stroking = false;
                recover();
            }
        }
    }

    /** Finishes what breaking off began. If the board does not answer, its connection goes on trying. */
    private void recover() {
        epochs.takeUntended().ifPresent(ended -> {
            try {
                Plotter plotter = ended.plotter.reset();
                requireSafe(plotter);
                epochs.follow(ended, plotter);
            } catch (BoardFault fault) {
                epochs.explain(ended, fault.getMessage());
            }
        });
    }

    private void requireSafe(Plotter plotter) {
        coilMayBeOn = false;
        unsafe.ifPresent(reason -> {
            throw new BoardFault(reason);
        });
        if (tip.mayBeDown() && plotter.mayHaveRestarted()) {
            throw new BoardFault(
                    "The board restarted during a contact, so the tip may be on the glass. Raise it by hand"
                            + " to its usual height, then run `physiclaw resume`.");
        }
        tip.noteUp();
    }

    private void runInTurn(Stroke stroke, BooleanSupplier cancelled) {
        if (lift.trial() && stroke.contact().isPresent()) {
            throw notReady("The lift's levels are not known yet, so nothing moved. Run `physiclaw testdrive`.");
        }
        Epoch epoch = epochs.require(stroke.epoch());
        Anchor anchor = anchorOf(epoch);
        Point from = anchor.position();
        stroke.path().forEach(anchor.travel()::requireInside);
        anchor.travel().requireInside(stroke.target(from));
        anchor.travel().requireInside(stroke.end(from));
        Optional<ContactScript> contact =
                stroke.contact().map(kind -> epoch.plotter.script(kind, stroke.target(from), lift));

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
            touch(epoch, contact.get());
            epoch.anchor = new Anchor(stroke.end(from), anchor.travel());
        }
    }

    private void touch(Epoch epoch, ContactScript script) {
        if (lift.kind() == Lift.Kind.Z_STEPPER) {
            tip.noteDown();
        }
        coilMayBeOn = lift.mayHeatACoil();
        drive(
                epoch,
                () -> {
                    epoch.plotter.touch(script);
                    coilMayBeOn = false;
                    tip.noteUp();
                },
                "The contact broke off.");
    }

    private void drive(Epoch epoch, Runnable motion, String outcomeOfFailure) {
        try {
            motion.run();
        } catch (RuntimeException e) {
            String reason = e instanceof BoardFault fault ? fault.getMessage() : "The driver failed: " + e + ".";
            if (e instanceof BoardFault.CoilLeftOn) {
                unsafe = Optional.of(reason);
            }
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

    private static BoardFault unconfirmed(String why) {
        return new BoardFault(FailedStop.because("The board did not confirm the stop. " + why));
    }
}
