package io.physiclaw.simulator.firmware;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The numbered settings, which survive a reboot. */
final class BoardSettings {
    static final int MOTOR_LOCK_MS = 1;
    static final int REPORT_MASK = 10;
    static final int JUNCTION_DEVIATION = 11;
    static final int REPORT_INCHES = 13;
    static final int INVERTED_INPUTS = 14;
    static final int HOMING = 22;
    static final int FULL_POWER = 30;
    static final int LASER_MODE = 32;
    static final int STEPS_PER_MM = 100;
    static final int MM_PER_MINUTE = 110;
    static final int ACCELERATION = 120;

    private static final Set<Integer> FRACTIONAL = Set.of(11, 12, 24, 25, 27);

    private final Dialect dialect;
    private final Map<Integer, Double> values = new TreeMap<>();
    private boolean locked;
    private boolean skipped;

    private BoardSettings(Dialect dialect) {
        this.dialect = dialect;
    }

    static BoardSettings factory(Dialect dialect) {
        var settings = new BoardSettings(dialect);
        List.of(2, 3, 4, 5, 6, REPORT_INCHES, 20, 21, HOMING, 23, 31, LASER_MODE)
                .forEach(number -> settings.set(number, 0));
        settings.values.putAll(Map.of(0, 10.0, 12, 0.002, 24, 25.0, 25, 500.0, 26, 250.0, 27, 1.0));
        settings.values.putAll(
                Map.of(MOTOR_LOCK_MS, 25.0, REPORT_MASK, 1.0, JUNCTION_DEVIATION, 0.01, FULL_POWER, 1000.0));
        for (int axis = 0; axis < 3; axis++) {
            settings.set(STEPS_PER_MM + axis, 250);
            settings.set(MM_PER_MINUTE + axis, 500);
            settings.set(ACCELERATION + axis, 10);
            settings.set(130 + axis, 200);
        }
        return settings;
    }

    static BoardSettings ofRig(Dialect dialect) {
        BoardSettings settings = factory(dialect);
        for (int axis = 0; axis < 2; axis++) {
            settings.set(STEPS_PER_MM + axis, 80);
            settings.set(MM_PER_MINUTE + axis, dialect.isFluidNc() ? 10_000 : 5000);
            settings.set(ACCELERATION + axis, dialect.isFluidNc() ? 1000 : 200);
        }
        if (dialect == Dialect.GRBLHAL) {
            settings.set(INVERTED_INPUTS, 70);
        }
        if (dialect.isFluidNc()) {
            // What FluidNC assumes where its configuration is silent.
            settings.values.putAll(Map.of(102, 80.0, 112, 1000.0, 122, 25.0, 130, 1000.0, 131, 1000.0, 132, 1000.0));
        }
        return settings;
    }

    double get(int number) {
        return values.getOrDefault(number, 0.0);
    }

    boolean isOn(int number) {
        return get(number) != 0;
    }

    Point perMotor(int number) {
        return new Point(get(number), get(number + 1), get(number + 2));
    }

    void set(int number, double value) {
        values.put(number, value);
    }

    void setLocked(boolean locked) {
        this.locked = locked;
    }

    /** FluidNC's flag that it did not load its configuration. */
    void setSkipped(boolean skipped) {
        this.skipped = skipped;
    }

    boolean wereSkipped() {
        return skipped;
    }

    /** grblHAL expects switches that are normally closed, so a missing emergency stop reads as pressed. */
    boolean inputsReadAsTriggered() {
        return dialect == Dialect.GRBLHAL && !isOn(INVERTED_INPUTS);
    }

    /** As the host may. */
    void write(int number, double value) throws Refusal {
        if (!isListed(number) || (locked && !dialect.isFluidNc())) {
            throw new Refusal(Refusal.UNKNOWN_COMMAND);
        }
        if (dialect.isFluidNc() && number != REPORT_MASK) {
            throw new Refusal(Refusal.READ_ONLY);
        }
        if (value < 0) {
            throw new Refusal(Refusal.NEGATIVE_VALUE);
        }
        set(number, value);
    }

    List<String> listing() {
        return values.keySet().stream()
                .filter(this::isListed)
                .sorted(Comparator.comparing(number -> dialect.isFluidNc() && number == REPORT_MASK))
                .map(number -> String.format(
                        Locale.ROOT,
                        number >= STEPS_PER_MM || FRACTIONAL.contains(number) ? "$%d=%.3f%s" : "$%d=%.0f%s",
                        number,
                        get(number),
                        dialect == Dialect.GRBL_0_9 ? " (its meaning, and unit)" : ""))
                .toList();
    }

    private boolean isListed(int number) {
        boolean ofSpindle = number >= FULL_POWER && number <= LASER_MODE;
        if (!values.containsKey(number)
                || (ofSpindle && (dialect == Dialect.GRBL_0_9 || dialect == Dialect.FLUIDNC_3_9_5))) {
            return false;
        }
        return !dialect.isFluidNc()
                || number >= STEPS_PER_MM
                || Set.of(REPORT_MASK, REPORT_INCHES, 20, 21, HOMING, 23, FULL_POWER, LASER_MODE)
                        .contains(number);
    }
}
