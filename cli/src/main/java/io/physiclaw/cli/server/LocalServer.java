package io.physiclaw.cli.server;

import com.google.common.net.HostAndPort;
import io.physiclaw.cli.join.Joinable;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.StateLock;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.McpLocation;
import io.physiclaw.cli.rig.Part;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.storage.UnusableFiles;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.link.AgentFiles;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.link.Ports;
import io.physiclaw.common.link.RunningAgent;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.common.storage.FileCheck;
import io.physiclaw.common.storage.StoredFile.Holder;
import io.physiclaw.proto.orchestrator.RigStatus;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** The services, run by this command for as long as it lasts. */
public final class LocalServer implements AutoCloseable {
    public static final String PORT_REMEDY =
            "If PhysiClaw is already running, `physiclaw status` shows it. Otherwise choose another --port;"
                    + " the next two ports are used too.";

    private static final Duration STATUS_INTERVAL = Duration.ofSeconds(1);

    private final Settings settings;
    private final Terminal terminal;
    private final Supervisor supervisor;
    private final RigClient rig;
    private final Map<Joinable, JoinTicket> joined = new EnumMap<>(Joinable.class);
    private Map<String, String> environment = Map.of();
    private String lastReport = "";
    private List<String> reportedFiles = List.of();

    private LocalServer(Invocation invocation) {
        StateLock.awaitEndOfPause(Home.from(invocation.environment()).state());
        settings = invocation.settings();
        terminal = invocation.terminal();
        int port = settings.server().port();
        requirePortsFree(settings);
        for (Joinable part : Joinable.values()) {
            JoinTicket.saved(part.endpoint, settings.home().state()).ifPresent(ticket -> joined.put(part, ticket));
        }
        StateLock lock = StateLock.take(settings.home().state());
        supervisor = invocation.supervisor();
        if (!joined.isEmpty()) {
            supervisor.expectTls();
        }
        supervisor.whenStopped(RunningServer.note(settings.home(), port)::delete);
        supervisor.whenStopped(RunningAgent.note(settings.home(), port)::delete);
        supervisor.whenStopped(() -> new AgentFiles(settings).publish(List.of()));
        supervisor.whenStopped(lock::release);
        rig = new RigClient(settings);
    }

    /** Checks the settings, the ports and the state folder, and starts nothing. */
    public static LocalServer reserve(Invocation invocation) {
        return new LocalServer(invocation);
    }

    public static void requirePortsFree(Settings settings) {
        Ports.requireFree(settings.server().host(), settings.server().port(), PORT_REMEDY);
        Ports.requireFree(settings.bridge().host(), settings.server().bridgePort(), PORT_REMEDY);
    }

    public Supervisor supervisor() {
        return supervisor;
    }

    /** Does nothing if vision runs on another machine. */
    public void fetchModels(Invocation invocation) {
        if (!joined.containsKey(Joinable.VISION)) {
            supervisor.fetchModels(invocation.environment(), List.of());
        }
    }

    /** Returns once each of its own services but the agent answers. From then on, one that dies is restarted. */
    public RigClient start(Invocation invocation) {
        RunningServer.note(settings.home(), settings.server().port()).delete();
        // The agent starts last, and the payment guard must not wait for it to report its unusable files.
        new AgentFiles(settings).publish(new FileCheck(settings.home().state(), Holder.AGENT).unusable());
        List<Integer> ports = Stream.generate(Loopback::freePort)
                .filter(port -> port < settings.server().port()
                        || port > settings.server().simulatorPort())
                .distinct()
                .limit(4)
                .toList();
        environment = invocation
                .withSetting("arm.address", HostAndPort.fromParts(Loopback.HOST, ports.get(0)))
                .withSetting("vision.address", HostAndPort.fromParts(Loopback.HOST, ports.get(1)))
                .withSetting("server.grpc_address", HostAndPort.fromParts(Loopback.HOST, ports.get(2)))
                .withSetting("agent.address", HostAndPort.fromParts(Loopback.HOST, ports.get(3)))
                .environment();
        Settings chosen = Settings.load(environment);
        joined.values().forEach(ticket -> terminal.say("Using %s.".formatted(ticket)));
        List<Joinable> own = Stream.of(Joinable.values())
                .filter(part -> !joined.containsKey(part))
                .toList();
        own.forEach(part -> supervisor.start(part.service, environment, List.of()));
        supervisor.start(ServiceKind.ORCHESTRATOR, environment, List.of());
        own.forEach(part -> supervisor.awaitStart(
                part.service, () -> isListening(part.endpoint.address(chosen).getPort())));
        supervisor.awaitStart(ServiceKind.ORCHESTRATOR, () -> rig.findStatus().isPresent());
        supervisor.keepAlive();
        return rig;
    }

    /** Comes last, so that the agent neither delays the rig nor takes the phone from the demo's calibration. */
    public void startAgent() {
        supervisor.start(ServiceKind.AGENT, environment, List.of());
    }

    /** Says whether the rig is ready, unless that is what it said last. */
    public void report(RigStatus status) {
        List<String> unusable = UnusableFiles.namedIn(status);
        unusable.stream().filter(file -> !reportedFiles.contains(file)).forEach(terminal::warn);
        reportedFiles = unusable;
        String address = endpoint().address().toString();
        String report = status.getReady()
                ? "Ready: " + address
                : "Serving %s, but not ready. %s".formatted(address, Part.nextStep(status));
        if (!report.equals(lastReport)) {
            terminal.say(report);
            if (status.getReady() || lastReport.isEmpty()) {
                terminal.say("Console: " + endpoint().address().resolve("/"));
            }
        }
        if (lastReport.isEmpty()) {
            endpoint()
                    .tokenFile()
                    .ifPresent(file -> terminal.say(
                            "Other machines can reach this server. Clients must send \"Authorization: Bearer TOKEN\","
                                    + " with the token in " + file));
        }
        lastReport = report;
    }

    /** Returns when the command is stopped, the condition is met, or another command asks for a pause. */
    public void reportUntil(BooleanSupplier condition) {
        while (!supervisor.stopsWithin(STATUS_INTERVAL) && !condition.getAsBoolean()) {
            if (StateLock.isPauseRequested(settings.home().state())) {
                terminal.warn("Pausing while another command changes the stored files.");
                return;
            }
            Optional<RigStatus> status = rig.findStatus();
            if (supervisor.isStopping()) {
                return;
            }
            // The supervisor reports a dead orchestrator. Once it is back, its status is printed even if unchanged.
            status.ifPresentOrElse(this::report, () -> lastReport = "down");
        }
    }

    @Override
    public void close() {
        rig.close();
        supervisor.close();
    }

    private McpLocation endpoint() {
        return new McpLocation(
                settings.server().host(),
                settings.server().port(),
                settings.home().state());
    }

    private static boolean isListening(int port) {
        try (var socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return socket.isConnected();
        } catch (IOException e) {
            return false;
        }
    }
}
