package io.physiclaw.simulator;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What carries the tip. The kinds move alike, and differ in what the camera sees. */
public enum MachineKind {
    GANTRY,
    BOOM,
    PLOTTER;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
