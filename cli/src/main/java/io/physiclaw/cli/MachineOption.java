package io.physiclaw.cli;

import io.physiclaw.cli.demo.Machine;
import picocli.CommandLine.Option;

/** Which machine a simulated rig has. */
final class MachineOption {
    @Option(
            names = "--machine",
            paramLabel = "KIND",
            converter = Machine.Converter.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    Machine kind = Machine.USUAL;
}
