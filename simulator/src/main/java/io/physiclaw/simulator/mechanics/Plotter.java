package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.firmware.Machine;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the board's pins move: a carriage, and a lift that puts the tip on the glass. */
public final class Plotter implements Machine {
    private static final long BURNS_IN = 30 * Micros.SECOND;
    private static final long SHORTEST_REST = 100 * Micros.MILLISECOND;

    private final Glass glass;
    private final Carriage carriage;
    private final Lift lift;
    private final CoilMeter coil = new CoilMeter();
    private final List<Traces.Stretch> hits = new ArrayList<>();
    private final List<Long> shiftsAtMs = new ArrayList<>();
    private long now;
    private long setOffAt;
    private long steppedAt;

    /** With a solenoid. */
    public Plotter(Drive drive, CarriageState state, Glass glass) {
        this(drive, state, glass, Optional.empty());
    }

    public Plotter(Drive drive, CarriageState state, Glass glass, Optional<LiftMotor> liftMotor) {
        this.glass = glass;
        carriage = new Carriage(drive, state);
        var listener = new Lift.Listener() {
            @Override
            public void contact(TouchPhase phase, long atMicros) {
                glass.contact(phase, carriage.position(), atMicros);
            }

            @Override
            public void dragged(long atMicros) {
                glass.record(Mishap.Kind.DRAGGED, carriage.position(), atMicros);
            }
        };
        lift = liftMotor.isPresent() ? new MotorLift(liftMotor.get(), listener) : new Solenoid(glass.dice(), listener);
    }

    @Override
    public synchronized void stepTo(double xMm, double yMm, long atMicros) {
        advanceTo(atMicros);
        if (atMicros - steppedAt > SHORTEST_REST) {
            setOffAt = atMicros;
        }
        steppedAt = atMicros;
        if (carriage.isStalling()) {
            noteShift();
        }
        if (carriage.stepTo(xMm, yMm)) {
            lift.carriageMoved(atMicros);
        }
        while (hits.size() < carriage.crashes()) {
            hits.add(Traces.Stretch.ofMicros(setOffAt, atMicros));
        }
    }

    @Override
    public synchronized void driveCoil(int dutyPerMille, long atMicros) {
        if (coil.onFor(atMicros) > BURNS_IN) {
            set(TipFault.COIL_BURNT, true);
        }
        if (lift instanceof Solenoid) {
            coil.drive(dutyPerMille, atMicros);
        }
        lift.drive(dutyPerMille, atMicros);
    }

    @Override
    public synchronized void stepZTo(double zMm, long atMicros) {
        lift.stepTo(zMm, atMicros);
    }

    /** Since this was last asked. Empty for a solenoid. */
    public synchronized Optional<TipHeights> takeTipHeights() {
        return lift instanceof MotorLift motor ? Optional.of(motor.takeHeights()) : Optional.empty();
    }

    /** Lets the tip finish landing or rising while the pins are quiet. */
    public synchronized void advanceTo(long micros) {
        now = micros;
        lift.advanceTo(micros);
    }

    /** Moves the carriage by hand, which the board cannot notice. */
    public synchronized void pushTo(TablePoint place) {
        carriage.pushTo(place);
        noteShift();
    }

    /** Also for a nudge of the phone or the camera. */
    public synchronized void noteShift() {
        shiftsAtMs.add(Micros.toEpochMillis(now));
    }

    public synchronized void set(TipFault fault, boolean faulty) {
        if (lift instanceof Solenoid solenoid) {
            solenoid.set(fault, faulty);
        }
    }

    public synchronized Traces traces() {
        return new Traces(
                glass.touches(),
                glass.mishaps(),
                coil.pulses(now),
                coil.read(now).duty() > 0,
                List.copyOf(hits),
                List.copyOf(shiftsAtMs));
    }

    /** Loses the steps of the next stretch of travel, which the board cannot notice either. */
    public synchronized void stallFor(double millimetres) {
        carriage.stallFor(millimetres);
    }

    public synchronized CarriageState state() {
        return carriage.state();
    }

    public synchronized boolean isTipDown() {
        return lift.isDown();
    }

    public synchronized int crashes() {
        return carriage.crashes();
    }

    public synchronized CoilMeter.Reading coil(long nowMicros) {
        return coil.read(nowMicros);
    }
}
