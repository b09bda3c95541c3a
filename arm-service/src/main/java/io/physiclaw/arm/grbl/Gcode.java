package io.physiclaw.arm.grbl;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** The lines that the driver sends. The carriage's moves are relative, so no offset or reboot can misplace them. */
final class Gcode {
    private Gcode() {}

    static String rapid(Point by) {
        return "G91 G0 " + axes(by);
    }

    static String slide(Point by, double mmPerSecond) {
        return "G91 G1 " + axes(by) + " F" + Math.round(mmPerSecond * 60);
    }

    static String dwell(long ms) {
        return "G4 P" + number(ms / 1000.0);
    }

    static String coil(double power) {
        // Without s0_with_disable, FluidNC's M5 leaves the output at the last S.
        return power == 0 ? "M5 S0" : output(power);
    }

    /** Takes effect at once while the output is on, and otherwise with the next {@code M3}. */
    static String level(double power) {
        return "S" + number(Math.ceil(power));
    }

    static String output(double power) {
        return "M3 " + level(power);
    }

    /** In machine coordinates, which no distance mode or offset affects. */
    static String height(double z) {
        return "G53 G0 Z" + number(z);
    }

    private static String axes(Point by) {
        return "X" + number(by.x()) + " Y" + number(by.y());
    }

    /** The same in every locale, without an exponent. It throws on NaN and infinity. */
    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
