package io.physiclaw.cli.demo;

import io.physiclaw.cli.terminal.Choices;
import java.util.List;
import java.util.Locale;

/** The simulator's machines that the demo offers. */
public enum Machine {
    GANTRY,
    BOOM;

    public static final Machine USUAL = GANTRY;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static final class Converter extends Choices<Machine> {
        public Converter() {
            super(List.of(values()));
        }
    }
}
