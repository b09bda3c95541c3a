package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.server.AnyServer;
import io.physiclaw.cli.setup.TestDriveWizard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "testdrive",
        description = "Check a new rig's axes, and find its lift, with small moves that you confirm.")
final class TestDriveCommand implements Runnable {
    private final Invocation given;

    @Mixin
    private final PortOption port = new PortOption();

    TestDriveCommand(Invocation given) {
        this.given = given;
    }

    @Override
    public void run() {
        AnyServer.use(port.applyTo(given), rig -> new TestDriveWizard(rig, given.terminal()).run());
    }
}
