package io.physiclaw.arm.grbl;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A board that has passed its handshake. Each call leaves it confirmed at rest, or throws a {@link BoardFault}, after
 * which only {@link #abort} and {@link #reset} are of use.
 */
public final class Plotter {
    /** Above half a step of any belt drive, and below what a touch would notice. */
    private static final double TOLERANCE_MM = 0.1;

    /** Wherever another program has left it. */
    private static final double FARTHEST_RAISE_MM = 50;

    private static final Pattern POWER_IN_MODES = Pattern.compile(" S(\\d{1,9})");

    public record Limits(double mmPerSecond, double acceleration) {}

    private final BoardConversation conversation;
    private final BoardProfile board;
    private final boolean mayHaveRestarted;
    private volatile Lift lift = Lift.SOLENOID;

    /** As the board reports it. Only differences count, so machine and work positions serve alike. */
    private Point expected;

    // What the board reports with the tip up.
    private double restingPower;
    private double restingZ;

    private volatile boolean mayBeMoving;

    Plotter(BoardConversation conversation, BoardProfile board, Point position, boolean mayHaveRestarted) {
        this.mayHaveRestarted = mayHaveRestarted;
        this.conversation = conversation;
        this.board = board;
        expected = position;
    }

    public String description() {
        return String.format(
                Locale.ROOT,
                "%s, %.0f mm/min, %.0f mm/s^2%s",
                board.build().name(),
                limits().mmPerSecond() * 60,
                limits().acceleration(),
                switch (lift.kind()) {
                    case SOLENOID -> "";
                    case SERVO -> ", servo lift";
                    case Z_STEPPER, Z_SERVO -> ", Z lift";
                });
    }

    public String caution() {
        return board.caution(lift);
    }

    public String hazard() {
        return board.hazard(lift);
    }

    public Limits limits() {
        return board.limits();
    }

    public double fullPower() {
        return board.fullPower();
    }

    /** If so, it has forgotten the height of a Z stepper. */
    public boolean mayHaveRestarted() {
        return mayHaveRestarted;
    }

    public ContactScript script(Contact contact, Point from, Lift with) {
        return new ContactScript(contact, from, board, with);
    }

    /** Raises the tip with that lift, and waits until it is up. */
    public void use(Lift newLift) {
        lift = newLift;
        mayBeMoving = true;
        conversation.ask(lift.restingOutput(), 0);
        long raiseMs = 0;
        if (lift.movesZ()) {
            conversation.ask(lift.lineFor(lift.up()), 0);
            raiseMs = board.msToMoveZ(FARTHEST_RAISE_MM);
        }
        conversation.ask(Gcode.dwell(ContactScript.LIFT_MS), raiseMs + ContactScript.LIFT_MS);
        Status status = conversation.status();
        restingPower = lift.kind() == Lift.Kind.SERVO ? powerIn(status) : 0;
        restingZ = status.z();
        confirmReleased();
    }

    /** One line at a time, so that nothing is sent after a move that was refused. */
    public void travel(Point from, List<Point> path) {
        mayBeMoving = true;
        long queuedMs = 0;
        Point previous = from;
        for (Point point : path) {
            Point by = point.minus(previous);
            conversation.ask(Gcode.rapid(by), queuedMs);
            queuedMs += board.msToMove(by, Double.POSITIVE_INFINITY);
            expected = expected.plus(by);
            previous = point;
        }
        conversation.ask(board.barrier(), queuedMs);
        confirmAtRest();
    }

    /**
     * One write, so that the board lifts the tip even if this process dies. The board is held until the last byte, so a
     * write that is cut short lowers nothing.
     */
    public void touch(ContactScript script) {
        mayBeMoving = true;
        // Some firmware drops a resume that comes together with its hold.
        Status held = conversation.statusAfter(BoardConversation.HOLD);
        if (!held.state().matches("Idle|Hold.*")) {
            throw notIdle(held.state());
        }
        conversation.write(script.text() + BoardConversation.RESUME);
        long dueMs = conversation.nowMs();
        for (ContactScript.Line line : script.lines()) {
            dueMs += line.ms();
            conversation.awaitOk(line.text(), dueMs);
        }
        expected = expected.plus(script.displacement());
        confirmReleased();
    }

    public void confirmAtRest() {
        Status status = restingStatus();
        if (showsWrongOutput(status)) {
            throw wrongOutput();
        }
        confirmInPlace(status);
    }

    /** Halts and resets the board, and returns it once it has confirmed that it is at rest with the tip up. */
    public Plotter reset() {
        return new Handshake(conversation, lift).run();
    }

    /** For a board at rest. It is reset all the same, unless that would lower the tip. */
    public void confirmStop() {
        if (lift.fallsOnReset()) {
            confirmAtRest();
        } else {
            reset();
        }
    }

    /**
     * From any thread: begins to halt the board, in the way that has the tip up soonest. Calls then fail. A reset in
     * motion raises an alarm, and for half a second the board obeys nothing that would raise a motor's lift.
     */
    public void abort(String reason) {
        String bytes;
        if (mayBeMoving && (board.build().isFluidNc() || !lift.risesOnReset())) {
            bytes = Reset.brakeFor(lift);
        } else {
            bytes = lift.risesOnReset() ? BoardConversation.RESET : "";
        }
        conversation.abort(reason, bytes);
    }

    private void confirmReleased() {
        Status status = restingStatus();
        if (showsWrongOutput(status) || powerIn(status) != restingPower) {
            throw lift.mayHeatACoil() ? new BoardFault.CoilLeftOn() : wrongOutput();
        }
        confirmInPlace(status);
    }

    private boolean showsWrongOutput(Status status) {
        return status.power().filter(power -> power != restingPower).isPresent()
                || (lift.kind() != Lift.Kind.SERVO && status.showsSpindleEnabled());
    }

    /** Where the report has none, the board's modes tell. */
    private double powerIn(Status status) {
        return status.power().orElseGet(() -> {
            String modes = String.join(" ", conversation.ask("$G", 0));
            Matcher power = POWER_IN_MODES.matcher(modes);
            if (modes.contains(" M5 ")) {
                return 0.0;
            }
            return power.find() ? Double.parseDouble(power.group(1)) : board.fullPower();
        });
    }

    private Status restingStatus() {
        Status status = conversation.status();
        if (status.isMoving() || showsWrongOutput(status)) {
            // FluidNC can be set to report unasked, and such a report may be older than the last line.
            status = conversation.status();
        }
        mayBeMoving = !status.state().equals("Idle");
        if (mayBeMoving) {
            throw notIdle(status.state());
        }
        return status;
    }

    private void confirmInPlace(Status status) {
        Point reported = board.positionIn(status);
        if (reported.minus(expected).length() > TOLERANCE_MM) {
            throw BoardFault.misplaced(reported, expected);
        }
        if (lift.movesZ() && Math.abs(board.millimetres(status.z() - restingZ)) > TOLERANCE_MM) {
            throw new BoardFault.LostStep(
                    "Z is not at its upper level. Check the cable, and close other G-code senders.");
        }
    }

    private BoardFault wrongOutput() {
        String what = lift.kind() == Lift.Kind.SERVO
                ? "The servo is not at its upper level."
                : "The coil was on when it should have been off.";
        return new BoardFault.LostStep(what + " Close other G-code senders.");
    }

    static BoardFault notIdle(String state) {
        return new BoardFault.LostStep(
                "The board is in state %s instead of Idle. Check its hold and door inputs, and close other G-code senders."
                        .formatted(state));
    }
}
