package io.physiclaw.arm;

import io.physiclaw.arm.grbl.Point;
import io.physiclaw.simulator.firmware.Machine;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** What a simulated board really did. */
public final class Pins implements Machine {
    public record Switch(int duty, Point where, long atMs) {}

    private final List<Switch> switches = new CopyOnWriteArrayList<>();
    private final Optional<Machine> mechanics;
    private volatile Point position = new Point(0, 0);

    public Pins() {
        this(Optional.empty());
    }

    /** @param mechanics are driven as well */
    public Pins(Optional<Machine> mechanics) {
        this.mechanics = mechanics;
    }

    public Point position() {
        return position;
    }

    public List<Switch> switches() {
        return switches;
    }

    public List<Integer> duties() {
        return switches.stream().map(Switch::duty).toList();
    }

    public int duty() {
        return switches.isEmpty() ? 0 : switches.get(switches.size() - 1).duty();
    }

    public long pulses() {
        return duties().stream().filter(duty -> duty == 0).count() + (duty() > 0 ? 1 : 0);
    }

    /** From one switch of the coil to the next. */
    public long msAfterSwitch(int index) {
        return switches.get(index + 1).atMs() - switches.get(index).atMs();
    }

    @Override
    public void stepTo(double xMm, double yMm, long atMicros) {
        position = new Point(xMm, yMm);
        mechanics.ifPresent(machine -> machine.stepTo(xMm, yMm, atMicros));
    }

    @Override
    public void stepZTo(double zMm, long atMicros) {
        mechanics.ifPresent(machine -> machine.stepZTo(zMm, atMicros));
    }

    @Override
    public void driveCoil(int dutyPerMille, long atMicros) {
        switches.add(new Switch(dutyPerMille, position, atMicros / 1000));
        mechanics.ifPresent(machine -> machine.driveCoil(dutyPerMille, atMicros));
    }
}
