package io.physiclaw.simulator.mechanics;

import io.physiclaw.simulator.firmware.Machine;
import io.physiclaw.simulator.world.TablePoint;
import io.physiclaw.simulator.world.TouchPhase;

/** What the board's pins move: a carriage, and a solenoid that strikes the glass. */
public final class Plotter implements Machine {
    private final Carriage carriage;
    private final Solenoid solenoid;
    private final CoilMeter coil = new CoilMeter();

    public Plotter(Drive drive, CarriageState state, Glass glass) {
        carriage = new Carriage(drive, state);
        solenoid = new Solenoid(new Solenoid.Listener() {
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
        if (carriage.stepTo(xMm, yMm)) {
            solenoid.carriageMoved(atMicros);
        }
    }

    @Override
    public synchronized void driveCoil(int dutyPerMille, long atMicros) {
        coil.drive(dutyPerMille, atMicros);
        solenoid.drive(dutyPerMille, atMicros);
    }

    /** Lets the tip finish landing or rising while the pins are quiet. */
    public synchronized void advanceTo(long micros) {
        solenoid.advanceTo(micros);
    }

    /** Moves the carriage by hand, which the board cannot notice. */
    public synchronized void pushTo(TablePoint place) {
        carriage.pushTo(place);
    }

    /** Loses the steps of the next stretch of travel, which the board cannot notice either. */
    public synchronized void stallFor(double millimetres) {
        carriage.stallFor(millimetres);
    }

    public synchronized CarriageState state() {
        return carriage.state();
    }

    public synchronized int crashes() {
        return carriage.crashes();
    }

    public synchronized CoilMeter.Reading coil(long nowMicros) {
        return coil.read(nowMicros);
    }
}
