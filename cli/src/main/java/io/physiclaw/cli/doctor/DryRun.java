package io.physiclaw.cli.doctor;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.Empty;
import io.grpc.Channel;
import io.grpc.ManagedChannel;
import io.grpc.StatusRuntimeException;
import io.physiclaw.cli.agent.AgentLink;
import io.physiclaw.cli.join.Joinable;
import io.physiclaw.cli.process.Invocation;
import io.physiclaw.cli.process.ServiceKind;
import io.physiclaw.cli.process.StateLock;
import io.physiclaw.cli.process.Supervisor;
import io.physiclaw.cli.rig.RigClient;
import io.physiclaw.cli.server.LocalServer;
import io.physiclaw.cli.terminal.Terminal;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Endpoint;
import io.physiclaw.common.link.JoinTicket;
import io.physiclaw.common.link.Loopback;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.DeviceStatus.State;
import io.physiclaw.proto.orchestrator.Readiness;
import io.physiclaw.proto.vision.VisionGrpc;
import io.physiclaw.proto.vision.VisionStatus;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.FileUtils;

/**
 * Checks the services while no server runs, by starting each in turn. The two that can order a move
 * get an empty home, where they have no credential for the arm and no job to run.
 */
public final class DryRun {
    private static final Empty EMPTY = Empty.getDefaultInstance();
    private static final Duration SETTLE_TIMEOUT = Duration.ofSeconds(40);
    private static final Duration POLL = Duration.ofMillis(200);
    private static final int DEADLINE_S = 10;
    private static final String CALIBRATION = "calibration.json";

    private final Invocation invocation;
    private final Settings settings;
    private final Optional<HostCheck> withHardware;
    private final Consumer<Finding> findings;

    public DryRun(Invocation original, Optional<HostCheck> withHardware, Consumer<Finding> findings) {
        this.invocation = onFreePorts(original);
        this.settings = invocation.settings();
        this.withHardware = withHardware;
        this.findings = findings;
    }

    public void run() {
        StateLock lock = StateLock.take(settings.home().state());
        try {
            findings.accept(ports());
            check(ServiceKind.ARM, this::arm);
            check(ServiceKind.VISION, this::vision);
            check(ServiceKind.ORCHESTRATOR, this::orchestrator);
            check(ServiceKind.AGENT, this::agent);
        } finally {
            lock.release();
        }
    }

    private Finding ports() {
        try {
            LocalServer.requirePortsFree(settings);
            return Finding.ok(
                    "Server",
                    "None runs on port %d, so each service is tried by itself."
                            .formatted(settings.server().port()));
        } catch (Problem e) {
            return Finding.failed("Server", e.getMessage());
        }
    }

    /** The services' warnings would only repeat the findings. */
    private void check(ServiceKind service, Consumer<Supervisor> check) {
        var discarded = new PrintWriter(Writer.nullWriter());
        var quiet = new Terminal(invocation.terminal().in(), discarded, discarded, false);
        try (var supervisor = invocation.withTerminal(quiet).supervisor()) {
            check.accept(supervisor);
        } catch (Problem e) {
            findings.accept(Finding.failed(service.toString(), e.getMessage()));
        }
    }

    /** arm-service opens only the board and the camera that set-up or the settings name. */
    private void arm(Supervisor supervisor) {
        ArmStatus arm = settledStatus(
                supervisor,
                ServiceKind.ARM,
                Endpoint.ARM,
                channel -> ArmGrpc.newBlockingStub(channel)
                        .withDeadlineAfter(DEADLINE_S, SECONDS)
                        .getStatus(EMPTY),
                status -> status.getBoard().getState() != State.CONNECTING
                        && status.getCamera().getState() != State.CONNECTING);
        findings.accept(Finding.answers(ServiceKind.ARM));
        StatusFindings.ofHardware(arm.getBoard(), arm.getCamera(), arm.getStopped(), withHardware, settings)
                .forEach(findings);
    }

    private void vision(Supervisor supervisor) {
        if (JoinTicket.saved(Endpoint.VISION, settings.home().state()).isEmpty()) {
            try (var fetcher = invocation.supervisor()) {
                fetcher.fetchModels(invocation.environment(), List.of());
            }
        }
        VisionStatus vision = settledStatus(
                supervisor,
                ServiceKind.VISION,
                Endpoint.VISION,
                channel -> VisionGrpc.newBlockingStub(channel)
                        .withDeadlineAfter(DEADLINE_S, SECONDS)
                        .getStatus(EMPTY),
                VisionStatus::getReady);
        findings.accept(new Finding(
                ServiceKind.VISION.toString(),
                vision.getReady() ? Finding.Level.OK : Finding.Level.FAILED,
                vision.getDetail()));
    }

    private void orchestrator(Supervisor supervisor) {
        Invocation isolated = inEmptyHome(supervisor);
        Settings isolatedSettings = isolated.settings();
        Path state = settings.home().state();
        try (var rig = new RigClient(isolatedSettings)) {
            if (Files.exists(state.resolve(CALIBRATION))) {
                Files.copy(
                        state.resolve(CALIBRATION),
                        isolatedSettings.home().state().resolve(CALIBRATION));
            }
            supervisor.start(ServiceKind.ORCHESTRATOR, isolated.environment(), List.of());
            supervisor.awaitStart(
                    ServiceKind.ORCHESTRATOR, () -> rig.findStatus().isPresent());
            findings.accept(Finding.answers(ServiceKind.ORCHESTRATOR));
            Readiness calibration = rig.awaitStatus(any -> true, SETTLE_TIMEOUT).getCalibration();
            String detail = calibration
                    .getDetail()
                    .replace(isolatedSettings.home().state().toString(), state.toString());
            findings.accept(StatusFindings.of(
                    "Calibration", calibration.toBuilder().setDetail(detail).build()));
        } catch (IOException e) {
            throw new Problem(
                    "Cannot read %s (%s). Check its permissions.".formatted(state.resolve(CALIBRATION), e), e);
        }
    }

    private void agent(Supervisor supervisor) {
        Invocation isolated = inEmptyHome(supervisor);
        Settings isolatedSettings = isolated.settings();
        supervisor.start(ServiceKind.AGENT, isolated.environment(), List.of());
        supervisor.awaitStart(ServiceKind.AGENT, () -> AgentLink.answers(isolatedSettings));
        findings.accept(Finding.answers(ServiceKind.AGENT));
    }

    /** Starts the service, unless it is another machine's. */
    private <T> T settledStatus(
            Supervisor supervisor,
            ServiceKind service,
            Endpoint endpoint,
            Function<Channel, T> request,
            Predicate<T> settled) {
        Optional<JoinTicket> joined = JoinTicket.saved(endpoint, settings.home().state());
        ManagedChannel channel = endpoint.open(settings);
        try {
            Supplier<Optional<T>> ask = () -> answer(channel, request);
            if (joined.isEmpty()) {
                supervisor.start(service, invocation.environment(), List.of());
                supervisor.awaitStart(service, () -> ask.get().isPresent());
            }
            var waited = Stopwatch.createStarted();
            Optional<T> status = ask.get();
            while (status.filter(settled.negate()).isPresent()
                    && waited.elapsed().compareTo(SETTLE_TIMEOUT) < 0) {
                Uninterruptibles.sleepUninterruptibly(POLL);
                status = ask.get();
            }
            return status.orElseThrow(() -> new Problem(joined.flatMap(Joinable::connectionError)
                    .orElse("It stopped answering. See logs/%s.log.".formatted(service))));
        } finally {
            channel.shutdownNow();
        }
    }

    private static <T> Optional<T> answer(ManagedChannel channel, Function<Channel, T> request) {
        try {
            channel.resetConnectBackoff();
            return Optional.of(request.apply(channel));
        } catch (StatusRuntimeException notYet) {
            return Optional.empty();
        }
    }

    private Invocation inEmptyHome(Supervisor supervisor) {
        Path home;
        try {
            home = Files.createTempDirectory("physiclaw-doctor");
        } catch (IOException e) {
            throw new Problem("Cannot make a temporary folder (%s). Free some space there.".formatted(e), e);
        }
        supervisor.whenStopped(() -> FileUtils.deleteQuietly(home.toFile()));
        Map<String, String> environment = new HashMap<>(invocation.environment());
        environment.keySet().removeIf(name -> name.startsWith("PHYSICLAW_"));
        environment.put(Home.ROOT_VARIABLE, home.toString());
        Invocation isolated = onFreePorts(new Invocation(environment, invocation.install(), invocation.terminal()))
                .withSetting("server.port", Loopback.freePorts(2))
                .withSetting("bridge.host", Loopback.HOST);
        return settings.navigation()
                .map(navigation -> isolated.withSetting("phone.navigation", navigation))
                .orElse(isolated);
    }

    private static Invocation onFreePorts(Invocation invocation) {
        Invocation moved = invocation;
        for (Endpoint endpoint : Endpoint.values()) {
            moved = moved.withSetting(endpoint.setting(), HostAndPort.fromParts(Loopback.HOST, Loopback.freePort()));
        }
        return moved;
    }
}
