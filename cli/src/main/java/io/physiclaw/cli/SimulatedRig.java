package io.physiclaw.cli;

import io.physiclaw.cli.demo.Phone;
import io.physiclaw.cli.demo.SimulatedOwner;
import io.physiclaw.cli.demo.Simulator;
import io.physiclaw.cli.process.Service;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.Rig;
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
    final Simulator simulator;
    final LocalServer server;
    private Optional<Simulator.Sockets> sockets = Optional.empty();

    /** Checks the settings, the ports and the state folder, and starts nothing. */
    SimulatedRig(Invocation given, Path state) {
        invocation = given.withState(state)
                .withSetting("bridge.host", Loopback.HOST)
                .withSetting("bridge.public_host", Loopback.HOST);
        simulator = new Simulator(invocation.settings().server().simulatorPort());
        server = LocalServer.reserve(invocation);
    }

    /** Starts each service but the agent. */
    Rig start(RigOptions kind, String... simulatorOptions) {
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
        supervisor.start(Service.SIMULATOR, invocation.environment(), arguments);
        supervisor.awaitStart(Service.SIMULATOR, simulator::answers);
        Simulator.Sockets plugged = simulator.sockets();
        sockets = Optional.of(plugged);
        return server.start(invocation
                .withSetting("arm.port", plugged.armPort())
                .withSetting("camera.source", plugged.cameraSource()));
    }

    RigStatus makeReady(Rig rig, Phone phone) {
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
