package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatedMachine;
import picocli.CommandLine.Option;

/** Which machine a simulated rig has. */
final class MachineOption {
    @Option(
            names = "--machine",
            paramLabel = "KIND",
            converter = SimulatedMachine.Converter.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    SimulatedMachine kind = SimulatedMachine.USUAL;
}
