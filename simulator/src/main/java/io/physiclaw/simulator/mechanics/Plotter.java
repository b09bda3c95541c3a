package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.firmware.Machine;
import io.physiclaw.simulator.world.Micros;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.simulator.world.TouchPhase;
import java.util.ArrayList;
import java.util.List;

/** What the board's pins move: a carriage, and a solenoid that strikes the glass. */
public final class Plotter implements Machine {
    private static final long BURNS_IN = 30 * Micros.SECOND;
    private static final long SHORTEST_REST = 100 * Micros.MILLISECOND;

    private final Glass glass;
    private final Carriage carriage;
    private final Solenoid solenoid;
    private final CoilMeter coil = new CoilMeter();
    private final List<Traces.Stretch> hits = new ArrayList<>();
    private final List<Long> shiftsAtMs = new ArrayList<>();
    private long now;
    private long setOffAt;
    private long steppedAt;

    public Plotter(Drive drive, CarriageState state, Glass glass) {
        this.glass = glass;
        carriage = new Carriage(drive, state);
        solenoid = new Solenoid(glass.dice(), new Solenoid.Listener() {
            @Override
            public void contact(TouchPhase phase, long atMicros) {
                glass.contact(phase, carriage.position(), atMicros);
            }

            @Override
            public void dragged(long atMicros) {
                glass.record(Mishap.Kind.DRAGGED, carriage.position(), atMicros);
            }
        });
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
            solenoid.carriageMoved(atMicros);
        }
        while (hits.size() < carriage.crashes()) {
            hits.add(Traces.Stretch.ofMicros(setOffAt, atMicros));
        }
    }

    @Override
    public synchronized void driveCoil(int dutyPerMille, long atMicros) {
        if (coil.onFor(atMicros) > BURNS_IN) {
            solenoid.set(TipFault.COIL_BURNT, true);
        }
        coil.drive(dutyPerMille, atMicros);
        solenoid.drive(dutyPerMille, atMicros);
    }

    /** Lets the tip finish landing or rising while the pins are quiet. */
    public synchronized void advanceTo(long micros) {
        now = micros;
        solenoid.advanceTo(micros);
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
        solenoid.set(fault, faulty);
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
        return solenoid.isDown();
    }

    public synchronized int crashes() {
        return carriage.crashes();
    }

    public synchronized CoilMeter.Reading coil(long nowMicros) {
        return coil.read(nowMicros);
    }
}
