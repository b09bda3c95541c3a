package io.physiclaw.simulator.ui;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Something that a reader of the screen should find. */
public record Element(Kind kind, String text, Box box) {
    public enum Kind {
        @JsonProperty("text")
        TEXT,
        @JsonProperty("icon")
        ICON
    }
}
