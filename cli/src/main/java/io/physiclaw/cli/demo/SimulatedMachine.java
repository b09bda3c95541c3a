package io.physiclaw.cli.demo;

import io.physiclaw.cli.terminal.Choices;
import java.util.List;
import java.util.Locale;

/** The simulator's machines that the demo offers. */
public enum SimulatedMachine {
    GANTRY,
    BOOM;

    public static final SimulatedMachine USUAL = GANTRY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static final class Converter extends Choices<SimulatedMachine> {
        public Converter() {
            super(List.of(values()));
        }
    }
}
