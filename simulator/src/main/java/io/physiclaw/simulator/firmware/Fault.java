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
    LASER_MODE,
    /** A reboot into laser mode, in which no setting can be written. */
    SETTINGS_LOCKED,
    /** A reboot with {@code $30=10000}, and another to put that right. */
    WRONG_FULL_POWER,
    /** A reboot with homing on, and so into an alarm. */
    BOOTS_IN_ALARM,
    /** FluidNC's state after a crash: an alarm that only the next reboot clears. */
    CONFIG_SKIPPED,
    /** Status reports and messages that nobody asked for. */
    BOARD_CHATTY,
    /** The next line runs, but its {@code ok} never arrives. */
    OK_LOST,
    /** The next {@code ok} arrives twice. */
    OK_DOUBLED,
    /** The next line or lines that are written lose up to three bytes. */
    BYTES_DROPPED,
    /** Each way takes 50 to 400 ms, as over bad Wi-Fi. */
    SERIAL_SLOW,
    /** The board keeps its power, and loses its host. */
    CABLE_PULLED,
    /** The same, just after the next {@code M3} has gone through. */
    CABLE_PULLED_IN_STRIKE,
    /** Another program has the port, and leaves inches and half a line behind. */
    PORT_TAKEN;

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    static Fault labelled(String label) {
        return Arrays.stream(values())
                .filter(fault -> fault.label().equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The board has no fault named " + label));
    }
}
