package io.physiclaw.simulator.firmware;

import io.physiclaw.simulator.firmware.Words.Group;
import java.util.Locale;

/** What one line of G-code leaves in force for the next. */
record Modes(boolean rapid, boolean inches, boolean relative, boolean coilOn, double mmPerMinute, double power) {
    static final Modes AFTER_RESET = new Modes(true, false, false, false, 0, 0);

    Modes after(Words words) {
        boolean nowInches = words.code(Group.UNITS).map("G20"::equals).orElse(inches);
        return new Modes(
                words.code(Group.MOTION).map("G0"::equals).orElse(rapid),
                nowInches,
                words.code(Group.DISTANCE).map("G91"::equals).orElse(relative),
                words.code(Group.COIL).map("M3"::equals).orElse(coilOn),
                words.value('F')
                        .map(feed -> nowInches ? feed * Point.MM_PER_INCH : feed)
                        .orElse(mmPerMinute),
                words.value('S').orElse(power));
    }

    double mmPerUnit() {
        return inches ? Point.MM_PER_INCH : 1;
    }

    String report() {
        return String.format(
                Locale.ROOT,
                "[GC:%s G54 G17 %s %s G94 %s M9 T0 F%.0f S%.0f]",
                rapid ? "G0" : "G1",
                inches ? "G20" : "G21",
                relative ? "G91" : "G90",
                coilOn ? "M3" : "M5",
                mmPerMinute,
                power);
    }
}
