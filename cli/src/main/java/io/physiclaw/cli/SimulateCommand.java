package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatedOwner;
import io.physiclaw.cli.demo.SimulatedPhone;
import io.physiclaw.cli.demo.SimulatedRigSpec;
import io.physiclaw.cli.demo.SimulatorControl;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** For Compose's simulator profile, where the services run already. Elsewhere there is {@code demo}. */
@Command(name = "simulate", hidden = true, description = "Plug a simulated rig into a server that has no rig.")
final class SimulateCommand implements Runnable {
    private static final SimulatedPhone PHONE = SimulatedPhone.IOS;
    private static final long SEED = 1;
    private static final Duration TIMEOUT = Duration.ofSeconds(60);
    private static final Duration WATCH_INTERVAL = Duration.ofSeconds(5);

    private final Invocation invocation;

    @Mixin
    private final MachineOption machine = new MachineOption();

    SimulateCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public void run() {
        Settings settings = invocation.settings();
        int port = settings.server().port();
        var simulator = new SimulatorControl(settings.server().simulatorPort());
        try (var rig = new RigClient(settings);
                Supervisor supervisor = invocation.supervisor()) {
            requireNoRealRig(rig);
            supervisor.start(
                    ServiceKind.SIMULATOR,
                    invocation.environment(),
                    simulator.arguments(
                            new SimulatedRigSpec(machine.kind, PHONE, SEED),
                            settings.home().state()));
            supervisor.awaitStart(ServiceKind.SIMULATOR, simulator::answers);
            requireReady(rig.useBoard(simulator.sockets().armPort()));
            requireReady(rig.useCamera(simulator.sockets().cameraSource()));
            new SimulatedOwner(rig, simulator, invocation.terminal()).makeReady(PHONE);
            invocation
                    .terminal()
                    .say("Ready: " + McpLocation.find(settings.home(), port).address());

            // A restarted arm container has a new network, which this one can enter only by failing and restarting.
            while (!supervisor.stopsWithin(WATCH_INTERVAL)) {
                supervisor.awaitStart(ServiceKind.SIMULATOR, simulator::answers);
                rig.awaitStatus(any -> true, TIMEOUT);
            }
        }
    }

    /** Only a simulated board is ever on the arm's loopback. */
    private static void requireNoRealRig(RigClient rig) {
        DeviceStatus board = rig.requireStatus(now -> now.getBoard().getState() != State.CONNECTING, TIMEOUT)
                .getBoard();
        if (board.getState() != State.NOT_CHOSEN && !board.getDetail().contains(Loopback.HOST)) {
            throw new Problem("This server has a real rig, whose calibration a simulated one would replace."
                    + " `docker/physiclaw demo` runs the simulator in a stack of its own.");
        }
    }

    private static void requireReady(DeviceStatus device) {
        if (device.getState() != State.READY) {
            throw new Problem(device.getDetail());
        }
    }
}
