package io.physiclaw.cli.rig;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Stopwatch;
import com.google.common.net.HostAndPort;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.protobuf.Empty;
import io.grpc.Channel;
import io.grpc.Context;
import io.grpc.ManagedChannel;
import io.grpc.Status;
import io.grpc.StatusRuntimeException;
import io.grpc.stub.AbstractBlockingStub;
import io.physiclaw.common.Problem;
import io.physiclaw.common.link.Channels;
import io.physiclaw.common.link.Credential;
import io.physiclaw.common.link.RunningServer;
import io.physiclaw.common.settings.Home;
import io.physiclaw.common.settings.Settings;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.orchestrator.CalibrateRequest;
import io.physiclaw.proto.orchestrator.CalibrationEvent;
import io.physiclaw.proto.orchestrator.Finding;
import io.physiclaw.proto.orchestrator.LiftAnswers;
import io.physiclaw.proto.orchestrator.LiftQuestion;
import io.physiclaw.proto.orchestrator.Navigation;
import io.physiclaw.proto.orchestrator.NavigationChoice;
import io.physiclaw.proto.orchestrator.RigStatus;
import io.physiclaw.proto.orchestrator.SetupGrpc;
import io.physiclaw.proto.orchestrator.SetupGrpc.SetupBlockingStub;
import io.physiclaw.proto.orchestrator.TestDriveRequest;
import io.physiclaw.proto.orchestrator.TestMove;
import io.physiclaw.proto.payments.Approval;
import io.physiclaw.proto.payments.DecisionRequest;
import io.physiclaw.proto.payments.PaymentsGrpc;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The owner's link to whichever orchestrator serves a port. It follows the orchestrator through restarts. */
public final class RigClient implements AutoCloseable {
    private static final Empty EMPTY = Empty.getDefaultInstance();
    private static final int STATUS_DEADLINE_S = 15;
    private static final int DEVICE_DEADLINE_S = 60;
    private static final Duration POLL = Duration.ofMillis(200);

    private record Link(RunningServer server, ManagedChannel channel) {}

    private final Home home;
    private final int port;
    private @Nullable Link link;

    public RigClient(Settings settings) {
        this(settings.home(), settings.server().port());
    }

    public RigClient(Home home, int port) {
        this.home = home;
        this.port = port;
    }

    public static String noServer(int port) {
        return "No PhysiClaw server answers on port %d. Start one with `physiclaw`, or `physiclaw demo` if you have no rig."
                .formatted(port);
    }

    /** Empty if no orchestrator is there. */
    public Optional<RigStatus> findStatus() {
        try {
            return stub().map(setup ->
                    setup.withDeadlineAfter(STATUS_DEADLINE_S, SECONDS).getStatus(EMPTY));
        } catch (StatusRuntimeException e) {
            // The file may have outlived the orchestrator that wrote it, and anything may have that port by now.
            return Optional.empty();
        }
    }

    /** The first status that meets the condition, or the last one when the time runs out. */
    public RigStatus awaitStatus(Predicate<RigStatus> condition, Duration timeout) {
        var waited = Stopwatch.createStarted();
        Optional<RigStatus> status = findStatus();
        while (status.filter(condition).isEmpty() && waited.elapsed().compareTo(timeout) < 0) {
            Uninterruptibles.sleepUninterruptibly(POLL);
            status = findStatus();
        }
        return status.orElseThrow(() -> new Problem(lostMessage()));
    }

    /** Fails with the next step if the condition is not met in time. */
    public RigStatus requireStatus(Predicate<RigStatus> condition, Duration timeout) {
        RigStatus status = awaitStatus(condition, timeout);
        if (!condition.test(status)) {
            throw new Problem("The rig is not ready. " + Part.nextStep(status));
        }
        return status;
    }

    public void stop() {
        callWithDeadline(setup -> setup.stop(EMPTY));
    }

    public void resume() {
        callWithDeadline(setup -> setup.resume(EMPTY));
    }

    public HardwareList listHardware() {
        return callWithDeadline(setup -> setup.listHardware(EMPTY));
    }

    public DeviceStatus useBoard(String address) {
        return callWithDeadline(setup -> setup.useBoard(choice(address)));
    }

    public DeviceStatus useCamera(String address) {
        return callWithDeadline(setup -> setup.useCamera(choice(address)));
    }

    public String pageAddress() {
        return callWithDeadline(setup -> setup.getPageAddress(EMPTY)).getUrl();
    }

    public void awaitPage(Duration timeout) {
        call(setup -> setup.withDeadlineAfter(timeout).awaitPage(EMPTY));
    }

    /** Nothing else moves the arm during the work, so the user may reach into the rig. The position is lost. */
    public void withCarriage(Runnable work) {
        try (Context.CancellableContext borrowing = Context.current().withCancellation()) {
            borrowing.run(() -> {
                call(setup -> setup.borrowCarriage(EMPTY).next());
                work.run();
            });
        }
    }

    public void testDrive(TestMove move) {
        callWithDeadline(setup ->
                setup.testDrive(TestDriveRequest.newBuilder().setMove(move).build()));
    }

    public LiftQuestion findLift(List<Boolean> answers) {
        return callWithDeadline(setup ->
                setup.findLift(LiftAnswers.newBuilder().addAllYes(answers).build()));
    }

    public void calibrate(Consumer<CalibrationEvent> listener) {
        follow(setup -> setup.calibrate(CalibrateRequest.getDefaultInstance()), listener);
    }

    public void chooseNavigation(Navigation navigation) {
        callWithDeadline(setup -> setup.chooseNavigation(
                NavigationChoice.newBuilder().setNavigation(navigation).build()));
    }

    public void findPosition() {
        callWithDeadline(setup -> setup.findPosition(EMPTY));
    }

    public void selfTest(Consumer<Finding> listener) {
        follow(setup -> setup.selfTest(EMPTY), listener);
    }

    /** The payments that await the owner's decision. */
    public List<Approval> pendingApprovals() {
        return ask(PaymentsGrpc::newBlockingStub, payments -> payments.listApprovals(EMPTY))
                .getApprovalsList();
    }

    public Approval decide(String id, boolean approve) {
        var request = DecisionRequest.newBuilder().setId(id).setApprove(approve).build();
        return ask(PaymentsGrpc::newBlockingStub, payments -> payments.decide(request));
    }

    /** Makes a short request of another of the orchestrator's services. */
    public <S extends AbstractBlockingStub<S>, T> T ask(Function<Channel, S> service, Function<S, T> request) {
        if (findStatus().isEmpty()) {
            throw new Problem(noServer(port));
        }
        return call(setup ->
                request.apply(service.apply(setup.getChannel()).withDeadlineAfter(STATUS_DEADLINE_S, SECONDS)));
    }

    public Optional<Path> stateIfRunning() {
        return findStatus()
                .map(any -> Path.of(Objects.requireNonNull(link).server().state()));
    }

    @Override
    public void close() {
        if (link != null) {
            link.channel().shutdownNow();
            link = null;
        }
    }

    @Override
    public String toString() {
        return "server on port " + port
                + (link == null
                        ? ""
                        : ", whose rig is saved in " + link.server().state());
    }

    private <T> void follow(Function<SetupBlockingStub, Iterator<T>> request, Consumer<T> listener) {
        call(setup -> {
            request.apply(setup).forEachRemaining(listener);
            return EMPTY;
        });
    }

    private <T> T callWithDeadline(Function<SetupBlockingStub, T> request) {
        return call(setup -> request.apply(setup.withDeadlineAfter(DEVICE_DEADLINE_S, SECONDS)));
    }

    <T> T call(Function<SetupBlockingStub, T> request) {
        try {
            return request.apply(stub().orElseThrow(() -> new Problem(lostMessage())));
        } catch (StatusRuntimeException e) {
            throw new Problem(explain(e.getStatus()), e);
        }
    }

    /** The orchestrator's own descriptions are sentences for the user. Those of the transport are not. */
    private String explain(Status status) {
        String description = Objects.requireNonNullElse(
                status.getDescription(), status.getCode().name());
        return switch (status.getCode()) {
            case DEADLINE_EXCEEDED -> "No answer came in time. See `physiclaw status`, then try again.";
            case UNAVAILABLE, CANCELLED, INTERNAL, UNKNOWN -> "%s (%s)".formatted(lostMessage(), description);
            default -> description;
        };
    }

    private String lostMessage() {
        return "The server on port %d stopped answering. See `physiclaw status` and its logs.".formatted(port);
    }

    private Optional<SetupBlockingStub> stub() {
        return RunningServer.find(home, port)
                .filter(server -> Files.isDirectory(Path.of(server.state())))
                .map(this::channelTo)
                .map(SetupGrpc::newBlockingStub);
    }

    private ManagedChannel channelTo(RunningServer server) {
        if (link == null || !link.server().equals(server)) {
            close();
            link = new Link(
                    server,
                    Channels.open(
                            HostAndPort.fromString(server.grpcAddress()),
                            Credential.of(Credential.Link.OWNER, Path.of(server.state()))));
        }
        link.channel().resetConnectBackoff();
        return link.channel();
    }

    private static HardwareChoice choice(String address) {
        return HardwareChoice.newBuilder().setAddress(address).build();
    }
}
