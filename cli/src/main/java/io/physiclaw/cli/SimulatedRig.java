package io.physiclaw.cli;

import io.physiclaw.cli.demo.SimulatedOwner;
import io.physiclaw.cli.demo.SimulatedPhone;
import io.physiclaw.cli.demo.SimulatorControl;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The simulator, with the services running on it. */
final class SimulatedRig implements AutoCloseable {
    final Invocation invocation;
    final SimulatorControl simulator;
    final LocalServer server;
    private Optional<SimulatorControl.Sockets> sockets = Optional.empty();

    /** Checks the settings, the ports and the state folder, and starts nothing. */
    SimulatedRig(Invocation given, Path state) {
        invocation = given.withState(state)
                .withSetting("bridge.host", Loopback.HOST)
                .withSetting("bridge.public_host", Loopback.HOST);
        simulator = new SimulatorControl(invocation.settings().server().simulatorPort());
        server = LocalServer.reserve(invocation);
    }

    /** Starts each service but the agent. */
    RigClient start(RigOptions kind, String... simulatorOptions) {
        Settings settings = invocation.settings();
        Ports.requireFree(Loopback.HOST, settings.server().simulatorPort(), LocalServer.PORT_REMEDY);
        Supervisor supervisor = server.supervisor();
        supervisor.fetchModels(invocation.environment(), List.of());
        invocation
                .terminal()
                .say("Starting a simulated rig (%s, %s, seed %d).".formatted(kind.machine.kind, kind.phone, kind.seed));
        List<String> arguments = new ArrayList<>(simulator.arguments(
                kind.machine.kind, kind.phone, kind.seed, settings.home().state()));
        arguments.addAll(List.of(simulatorOptions));
        supervisor.start(ServiceKind.SIMULATOR, invocation.environment(), arguments);
        supervisor.awaitStart(ServiceKind.SIMULATOR, simulator::answers);
        SimulatorControl.Sockets plugged = simulator.sockets();
        sockets = Optional.of(plugged);
        return server.start(invocation
                .withSetting("arm.port", plugged.armPort())
                .withSetting("camera.source", plugged.cameraSource()));
    }

    RigStatus makeReady(RigClient rig, SimulatedPhone phone) {
        return new SimulatedOwner(rig, simulator, invocation.terminal()).makeReady(phone);
    }

    boolean wasReplaced() {
        return sockets.filter(simulator::offersOtherThan).isPresent();
    }

    @Override
    public void close() {
        server.close();
    }
}
