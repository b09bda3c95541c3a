package io.physiclaw.arm.grbl;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A contact as G-code, from the strike until the tip is up again. */
public final class ContactScript {
    /** A tip that moves sooner after its release drags over the glass. */
    static final int LIFT_MS = 200;

    private static final int RECEIVE_BUFFER_BYTES = 128;
    private static final int STRIKE_MS = 80;
    private static final int DOUBLE_TAP_GAP_MS = 100;
    private static final double HOLDING_DUTY = 0.75;
    private static final int GRBL_DWELL_STEP_MS = 50;

    /** @param ms at most how long it takes */
    record Line(String text, long ms, double duty) {}

    private final BoardProfile board;
    private final List<Line> lines = new ArrayList<>();
    private Point displacement = new Point(0, 0);
    private double duty;

    ContactScript(Contact contact, Point from, BoardProfile board) {
        this.board = board;
        // In laser mode the coil fires only while G1 is the motion mode, and that mode can be set behind our back.
        add("G1 F1000", 0);
        strike();
        if (contact instanceof Contact.DoubleTap) {
            drive(0);
            dwell(DOUBLE_TAP_GAP_MS);
            strike();
        } else if (contact instanceof Contact.Press press) {
            drive(HOLDING_DUTY);
            dwell(press.holdMs());
        } else if (contact instanceof Contact.Slide slide) {
            displacement = slide.to().minus(from);
            drive(HOLDING_DUTY);
            dwell(slide.startHoldMs());
            add(Gcode.slide(displacement, slide.mmPerSecond()), board.msToMove(displacement, slide.mmPerSecond()));
            dwell(slide.endHoldMs());
        }
        drive(0);
        dwell(LIFT_MS);
        checkState(text().length() < RECEIVE_BUFFER_BYTES, "A contact must fit the board's buffer: %s", text());
    }

    /** At most. */
    public long coilOnMs() {
        return lines.stream()
                .filter(line -> line.duty() > 0)
                .mapToLong(Line::ms)
                .sum();
    }

    /** The time at full power that would heat the coil as much. */
    public double fullPowerMs() {
        return lines.stream().mapToDouble(line -> line.duty() * line.ms()).sum();
    }

    List<Line> lines() {
        return lines;
    }

    String text() {
        return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
    }

    Point displacement() {
        return displacement;
    }

    private void strike() {
        drive(1);
        dwell(STRIKE_MS);
    }

    private void drive(double newDuty) {
        long rampMs = newDuty > duty ? board.build().rampMs() : 0;
        duty = newDuty;
        add(Gcode.coil(duty * board.fullPower()), rampMs);
    }

    private void dwell(int ms) {
        if (ms > 0) {
            add(Gcode.dwell(ms), (long) Math.ceil((double) ms / GRBL_DWELL_STEP_MS) * GRBL_DWELL_STEP_MS);
        }
    }

    private void add(String text, long ms) {
        lines.add(new Line(text, ms, duty));
    }
}
