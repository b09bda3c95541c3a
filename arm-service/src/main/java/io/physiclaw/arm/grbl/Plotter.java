package io.physiclaw.arm.grbl;

import java.util.List;
import java.util.Locale;

/**
 * A board that has passed its handshake. Each call leaves it confirmed at rest, or throws a {@link BoardFault}, after
 * which only {@link #abort} and {@link #reset} are of use.
 */
public final class Plotter {
    /** Above half a step of any belt drive, and below what a touch would notice. */
    private static final double TOLERANCE_MM = 0.1;

    public record Limits(double mmPerSecond, double acceleration) {}

    private final Conversation conversation;
    private final BoardProfile board;

    /** As the board reports it. Only differences count, so machine and work positions serve alike. */
    private Point expected;

    private volatile boolean mayBeMoving;

    Plotter(Conversation conversation, BoardProfile board, Point position) {
        this.conversation = conversation;
        this.board = board;
        expected = position;
    }

    public String description() {
        return String.format(
                Locale.ROOT,
                "%s, %.0f mm/min, %.0f mm/s^2",
                board.build().name(),
                limits().mmPerSecond() * 60,
                limits().acceleration());
    }

    public String caution() {
        return board.caution();
    }

    public Limits limits() {
        return board.limits();
    }

    public ContactScript script(Contact contact, Point from) {
        return new ContactScript(contact, from, board);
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

    /** One write, so that the board lifts the tip even if this process dies. */
    public void touch(ContactScript script) {
        mayBeMoving = true;
        conversation.write(script.text());
        long dueMs = conversation.nowMs();
        for (ContactScript.Line line : script.lines()) {
            dueMs += line.ms();
            conversation.awaitOk(line.text(), dueMs);
        }
        expected = expected.plus(script.displacement());
        confirmReleased();
    }

    public void confirmAtRest() {
        Reply.Status status = restingStatus();
        if (status.isPowered()) {
            throw new BoardFault.LostStep("The coil was on when it should have been off. Close other G-code senders.");
        }
        confirmInPlace(status);
    }

    /** Halts and resets the board, and returns it once it has confirmed that it is at rest with the coil off. */
    public Plotter reset() {
        return new Handshake(conversation).run();
    }

    /** From any thread: halts the motors and cuts the coil, as soon as this firmware can. Calls then fail. */
    public void abort(String reason) {
        conversation.abort(reason, mayBeMoving && board.build().isFluidNc() ? Reset.BRAKE : Conversation.RESET);
    }

    void confirmReleased() {
        Reply.Status status = restingStatus();
        if (status.isPowered() || (!status.reportsPower() && !modesIncludeM5())) {
            throw new BoardFault.CoilLeftOn();
        }
        confirmInPlace(status);
    }

    private boolean modesIncludeM5() {
        return conversation.ask("$G", 0).stream().anyMatch(modes -> modes.contains(" M5 "));
    }

    private Reply.Status restingStatus() {
        Reply.Status status = conversation.status();
        if (status.isMoving() || status.isPowered()) {
            // FluidNC can be set to report unasked, and such a report may be older than the last line.
            status = conversation.status();
        }
        mayBeMoving = !status.state().equals("Idle");
        if (mayBeMoving) {
            throw notIdle(status.state());
        }
        return status;
    }

    private void confirmInPlace(Reply.Status status) {
        Point reported = board.positionIn(status);
        if (reported.minus(expected).length() > TOLERANCE_MM) {
            throw BoardFault.misplaced(reported, expected);
        }
    }

    static BoardFault notIdle(String state) {
        return new BoardFault.LostStep(
                "The board is in state %s instead of Idle. Check its hold and door inputs, and close other G-code senders."
                        .formatted(state));
    }
}
