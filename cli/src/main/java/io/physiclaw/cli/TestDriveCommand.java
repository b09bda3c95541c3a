package io.physiclaw.cli;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.server.OnDemandServer;
import io.physiclaw.cli.setup.TestDriveWizard;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "testdrive",
        description = "Check a new rig's axes, and find its lift, with small moves that you confirm.")
final class TestDriveCommand implements Runnable {
    private final Invocation invocation;

    @Mixin
    private final PortOption port = new PortOption();

    TestDriveCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        OnDemandServer.use(port.applyTo(invocation), rig -> new TestDriveWizard(rig, invocation.terminal()).run());
    }
}
