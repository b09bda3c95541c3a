package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatedMachine;
import io.physiclaw.cli.demo.SimulatedPhone;
import io.physiclaw.cli.demo.SimulatedRigSpec;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Which simulated rig to run. */
final class RigOptions {
    @Option(
            names = "--phone",
            paramLabel = "KIND",
            converter = SimulatedPhone.Converter.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: ${DEFAULT-VALUE}).")
    SimulatedPhone phone = SimulatedPhone.IOS;

    @Mixin
    final MachineOption machine = new MachineOption();

    @Option(names = "--seed", paramLabel = "N", description = "Picks the rig's flaws (default: ${DEFAULT-VALUE}).")
    long seed = 1;

    SimulatedRigSpec spec() {
        return new SimulatedRigSpec(machine.kind, phone, seed);
    }

    /** A calibration fits only one rig. The boom's folder is the one that it had before there were other machines. */
    String stateFolder() {
        return phone + "-" + seed + (machine.kind == SimulatedMachine.BOOM ? "" : "-" + machine.kind);
    }
}
