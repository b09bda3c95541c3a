package io.physiclaw.simulator.mechanics;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.physiclaw.simulator.world.Fraction;

/** A contact that no gesture should make. */
public record Mishap(Kind kind, Fraction place, long atMs) {
    public enum Kind {
        @JsonProperty("missed-screen")
        MISSED_SCREEN,
        @JsonProperty("dragged")
        DRAGGED
    }
}
