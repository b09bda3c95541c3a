package io.physiclaw.arm.grbl;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The answer to {@code $I}. Many firmwares call themselves 1.1, so the version says little.
 *
 * @param details the lines after the version's
 */
record FirmwareBuild(String version, List<String> details) {
    /** Grbl 0.9 prints no label. */
    private static final Pattern VERSION = Pattern.compile("\\[(?:VER:|(?=0\\.9))([^:\\]]*).*");

    private static final Pattern FLUIDNC = Pattern.compile("FluidNC \\S+");
    private static final int MKS_RAMP_MS = 500;

    static Optional<String> versionIn(String line) {
        Matcher version = VERSION.matcher(line);
        return version.matches() ? Optional.of(version.group(1)) : Optional.empty();
    }

    String name() {
        Matcher fluidNc = FLUIDNC.matcher(version);
        return fluidNc.find() ? fluidNc.group() : "GRBL " + version;
    }

    boolean isFluidNc() {
        return version.contains("FluidNC");
    }

    /** Grbl 1.1 and grblHAL do, and only they list their buffers' sizes. Some ESP32 ports return at once. */
    boolean waitsInZeroDwell() {
        return !isFluidNc() && details.stream().anyMatch(line -> line.matches("\\[OPT:[^,]*,\\d+,\\d+.*"));
    }

    /** How long the output takes from half to full power. The MKS DLC32's own firmware has no letter after 1.1. */
    int rampMs() {
        return version.matches("1\\.1\\.\\d{8,}") ? MKS_RAMP_MS : 0;
    }
}
