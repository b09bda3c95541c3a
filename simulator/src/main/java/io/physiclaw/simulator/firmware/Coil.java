package io.physiclaw.simulator.firmware;

/** The spindle output, which drives the solenoid. */
final class Coil {
    private final Timeline timeline;
    private final BoardSettings settings;
    private final Machine machine;
    private double power;
    private int duty;
    private boolean switched;

    Coil(Timeline timeline, BoardSettings settings, Machine machine) {
        this.timeline = timeline;
        this.settings = settings;
        this.machine = machine;
    }

    /** In the units of the S word. */
    double power() {
        return power;
    }

    void set(double wanted) {
        double full = settings.get(BoardSettings.FULL_POWER);
        power = Math.min(wanted, full);
        switched = true;
        int newDuty = (int) Math.round(1000 * power / full);
        if (newDuty != duty) {
            duty = newDuty;
            machine.driveCoil(duty, timeline.now());
        }
    }

    /** Whether it has been set since this was last asked. */
    boolean takeSwitched() {
        boolean result = switched;
        switched = false;
        return result;
    }
}
