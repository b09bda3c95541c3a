package io.physiclaw.simulator.firmware;

import java.util.Arrays;
import java.util.Locale;

/** What can be made to go wrong with a running board. */
public enum Fault {
    /** The supply is off until the fault is cleared. */
    BOARD_SILENT,
    /** One reboot. */
    BOARD_RESET,
    /** One hard-limit alarm, as noise on an open switch input raises. */
    BOARD_ALARM,
    /** {@code $32=1}, with no word to the host. */
    LASER_MODE;

    String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Fault labelled(String label) {
        return Arrays.stream(values())
                .filter(fault -> fault.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The board has no fault named " + label));
    }
}
