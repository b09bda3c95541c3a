package io.physiclaw.arm.grbl;

import static com.google.common.base.Preconditions.checkState;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A contact as G-code, from lowering the tip until it is up again. */
public final class ContactScript {
    /** A tip that moves sooner after its release drags over the glass. */
    static final int LIFT_MS = 200;
    /** The test drive puts a Z lift's lower level up to half of this beyond the glass. */
    static final double Z_THERE_AND_BACK_MM = 2;

    private static final int RECEIVE_BUFFER_BYTES = 128;
    private static final int STRIKE_MS = 80;
    private static final double HOLDING_DUTY = 0.75;
    /** A hobby servo's whole swing, under load. */
    private static final int SERVO_SWING_MS = 200;

    private static final int SERVO_TAP_MS = 250;
    private static final int STEPPER_TAP_MS = 100;
    private static final int DOUBLE_TAP_GAP_MS = 100;
    /** Going all the way up between two taps would take too long for a double tap. */
    private static final double Z_HOP_MM = 1.5;

    private static final int GRBL_DWELL_STEP_MS = 50;

    /** @param ms at most how long it takes */
    record Line(String text, long ms, double duty) {}

    private final BoardProfile board;
    private final Lift lift;
    private final List<Line> lines = new ArrayList<>();
    private final long downMs;
    private Point displacement = new Point(0, 0);
    private double duty;
    private double z;

    ContactScript(Contact contact, Point from, BoardProfile board, Lift lift) {
        this.board = board;
        this.lift = lift;
        z = lift.up();
        if (!lift.movesZ()) {
            // In laser mode the output works only while G1 is the motion mode, and that mode can be set behind our
            // back.
            add("G1 F1000", 0);
        }
        if (contact instanceof Contact.Press press) {
            hold(press.holdMs());
        } else if (contact instanceof Contact.Slide slide) {
            displacement = slide.to().minus(from);
            hold(slide.startHoldMs());
            add(Gcode.slide(displacement, slide.mmPerSecond()), board.msToMove(displacement, slide.mmPerSecond()));
            dwell(slide.endHoldMs());
        } else {
            lower(SERVO_TAP_MS, STEPPER_TAP_MS);
        }
        if (contact instanceof Contact.DoubleTap) {
            hop();
            lower(SERVO_SWING_MS, STEPPER_TAP_MS);
        }
        downMs = lines.stream().mapToLong(Line::ms).sum();
        raise();
        if (lift.kind() == Lift.Kind.Z_STEPPER) {
            add(board.barrier(), 0);
        } else {
            dwell(LIFT_MS);
        }
        checkState(text().length() < RECEIVE_BUFFER_BYTES, "A contact must fit the board's buffer: %s", text());
    }

    /** At most, from when the tip sets off until it is released. */
    public long downMs() {
        return downMs;
    }

    /** The time at full power that would heat a coil as much. */
    public double fullPowerMs() {
        return lift.mayHeatACoil()
                ? lines.stream().mapToDouble(line -> line.duty() * line.ms()).sum()
                : 0;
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

    /** Each motor stays at its lower level for the time given for it. */
    private void lower(int servoMs, int stepperMs) {
        if (lift.kind() == Lift.Kind.SOLENOID) {
            drive(1);
            dwell(STRIKE_MS);
        } else {
            goTo(lift.down());
            linger(lift.kind() == Lift.Kind.Z_STEPPER ? stepperMs : servoMs);
        }
    }

    private void hold(int ms) {
        lower(SERVO_SWING_MS, 0);
        if (lift.kind() == Lift.Kind.SOLENOID) {
            drive(HOLDING_DUTY);
        }
        dwell(ms);
    }

    private void hop() {
        if (lift.movesZ()) {
            double stroke = lift.up() - lift.down();
            goTo(lift.down() + Math.copySign(Math.min(Z_HOP_MM, Math.abs(stroke)), stroke));
        } else {
            raise();
        }
        linger(DOUBLE_TAP_GAP_MS);
    }

    private void raise() {
        if (lift.kind() == Lift.Kind.SOLENOID) {
            drive(0);
        } else {
            goTo(lift.up());
        }
    }

    private void drive(double newDuty) {
        double level = newDuty * board.fullPower();
        if (newDuty == 0 || !board.build().isFluidNc()) {
            power(Gcode.coil(level), newDuty);
        } else if (duty > 0) {
            power(Gcode.level(level), newDuty);
        } else {
            // One waiting line outlives FluidNC's reset, which restores M5 and S0. So no line lights the coil alone.
            add(Gcode.level(level), 0);
            power("M3", newDuty);
        }
    }

    private void goTo(double level) {
        if (lift.movesZ()) {
            add(lift.lineFor(level), board.msToMoveZ(level - z));
            z = level;
        } else {
            power(lift.lineFor(level), level / board.fullPower());
        }
    }

    private void power(String line, double newDuty) {
        long rampMs = newDuty > duty ? board.build().rampMs() : 0;
        duty = newDuty;
        add(line, rampMs);
    }

    /** A Z axis spends some of the time in slowing down and turning round. */
    private void linger(int ms) {
        dwell(lift.movesZ() ? ms - board.msToMoveZ(Z_THERE_AND_BACK_MM) : ms);
    }

    private void dwell(long ms) {
        if (ms > 0) {
            add(Gcode.dwell(ms), (long) Math.ceil((double) ms / GRBL_DWELL_STEP_MS) * GRBL_DWELL_STEP_MS);
        }
    }

    private void add(String text, long ms) {
        lines.add(new Line(text, ms, duty));
    }
}
