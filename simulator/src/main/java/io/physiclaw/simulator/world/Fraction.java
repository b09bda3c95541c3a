package io.physiclaw.simulator.world;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A place in fractions of the whole screen, from its top left. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"x", "y"})
public record Fraction(double x, double y) {
    public boolean onScreen() {
        return x >= 0 && x <= 1 && y >= 0 && y <= 1;
    }
}
