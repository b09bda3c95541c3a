package io.physiclaw.cli.demo;

import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.server.LocalServer;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The simulator, with the services running on it. */
public final class SimulatedRig implements AutoCloseable {
    private final Invocation invocation;
    private final SimulatorControl simulator;
    private final LocalServer server;
    private Optional<SimulatorControl.Sockets> sockets = Optional.empty();

    /** Checks the settings, the ports and the state folder, and starts nothing. */
    public SimulatedRig(Invocation original, Path state) {
        invocation = original.withState(state)
                .withSetting("bridge.host", Loopback.HOST)
                .withSetting("bridge.public_host", Loopback.HOST);
        simulator = new SimulatorControl(invocation.settings().server().simulatorPort());
        server = LocalServer.reserve(invocation);
    }

    public Settings settings() {
        return invocation.settings();
    }

    public SimulatorControl simulator() {
        return simulator;
    }

    public LocalServer server() {
        return server;
    }

    /** Starts each service but the agent. */
    public RigClient start(SimulatedRigSpec spec, String... simulatorOptions) {
        Settings settings = invocation.settings();
        Ports.requireFree(Loopback.HOST, settings.server().simulatorPort(), LocalServer.PORT_REMEDY);
        Supervisor supervisor = server.supervisor();
        supervisor.fetchModels(invocation.environment(), List.of());
        invocation
                .terminal()
                .say("Starting a simulated rig (%s, %s, seed %d)."
                        .formatted(spec.machine(), spec.phone(), spec.seed()));
        List<String> arguments =
                new ArrayList<>(simulator.arguments(spec, settings.home().state()));
        arguments.addAll(List.of(simulatorOptions));
        supervisor.start(ServiceKind.SIMULATOR, invocation.environment(), arguments);
        supervisor.awaitStart(ServiceKind.SIMULATOR, simulator::answers);
        SimulatorControl.Sockets offered = simulator.sockets();
        sockets = Optional.of(offered);
        return server.start(invocation
                .withSetting("arm.port", offered.armPort())
                .withSetting("camera.source", offered.cameraSource()));
    }

    public RigStatus makeReady(RigClient rig, SimulatedPhone phone) {
        return new SimulatedOwner(rig, simulator, invocation.terminal()).makeReady(phone);
    }

    public boolean wasReplaced() {
        return sockets.filter(simulator::offersOtherThan).isPresent();
    }

    @Override
    public void close() {
        server.close();
    }
}
