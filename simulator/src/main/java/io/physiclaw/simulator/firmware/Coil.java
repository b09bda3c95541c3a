package io.physiclaw.simulator.firmware;

/** The spindle output, which drives the solenoid. */
final class Coil {
    interface Pin {
        void drive(int dutyPerMille, long atMicros);
    }

    private final Timeline timeline;
    private final BoardSettings settings;
    private final Pin pin;
    private double power;
    private int duty;
    private boolean enabled;
    private boolean switched;

    Coil(Timeline timeline, BoardSettings settings, Pin pin) {
        this.timeline = timeline;
        this.settings = settings;
        this.pin = pin;
    }

    /** In the units of the S word. */
    double power() {
        return power;
    }

    /** As far as the firmware knows. */
    boolean isEnabled() {
        return enabled;
    }

    void set(double wanted) {
        power = Math.min(wanted, settings.get(BoardSettings.FULL_POWER));
        enabled = power > 0;
        switched = true;
        drivePin(power);
    }

    /** Drops only the enable pin, which a solenoid is not wired to. */
    void disableAt(double wanted) {
        set(wanted);
        enabled = false;
    }

    /** FluidNC's step interrupt does this, and no report shows it. */
    void drivePin(double level) {
        int newDuty = (int) Math.round(1000 * level / settings.get(BoardSettings.FULL_POWER));
        if (newDuty != duty) {
            duty = newDuty;
            pin.drive(duty, timeline.now());
        }
    }

    /** Whether it has been set since this was last asked. */
    boolean takeSwitched() {
        boolean result = switched;
        switched = false;
        return result;
    }
}
