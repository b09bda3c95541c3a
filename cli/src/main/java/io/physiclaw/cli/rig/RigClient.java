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
    private static final Empty NOTHING = Empty.getDefaultInstance();
    private static final int STATUS_DEADLINE_S = 15;
    private static final int DEVICE_DEADLINE_S = 60;
    private static final Duration POLL = Duration.ofMillis(200);

    private record Link(RunningServer note, ManagedChannel channel) {}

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
                    setup.withDeadlineAfter(STATUS_DEADLINE_S, SECONDS).getStatus(NOTHING));
        } catch (StatusRuntimeException e) {
            // The note may have outlived its orchestrator, and anything may have that port by now.
            return Optional.empty();
        }
    }

    /** The first status that meets the condition, or the last one when patience runs out. */
    public RigStatus awaitStatus(Predicate<RigStatus> condition, Duration patience) {
        var waited = Stopwatch.createStarted();
        Optional<RigStatus> status = findStatus();
        while (status.filter(condition).isEmpty() && waited.elapsed().compareTo(patience) < 0) {
            Uninterruptibles.sleepUninterruptibly(POLL);
            status = findStatus();
        }
        return status.orElseThrow(() -> new Problem(lost()));
    }

    /** Fails with the next step if the condition is not met in time. */
    public RigStatus requireStatus(Predicate<RigStatus> condition, Duration patience) {
        RigStatus status = awaitStatus(condition, patience);
        if (!condition.test(status)) {
            throw new Problem("The rig is not ready. " + Part.nextStep(status));
        }
        return status;
    }

    public void stop() {
        promptly(setup -> setup.stop(NOTHING));
    }

    public void resume() {
        promptly(setup -> setup.resume(NOTHING));
    }

    public HardwareList listHardware() {
        return promptly(setup -> setup.listHardware(NOTHING));
    }

    public DeviceStatus useBoard(String address) {
        return promptly(setup -> setup.useBoard(choice(address)));
    }

    public DeviceStatus useCamera(String address) {
        return promptly(setup -> setup.useCamera(choice(address)));
    }

    public String pageAddress() {
        return promptly(setup -> setup.getPageAddress(NOTHING)).getUrl();
    }

    public void awaitPage(Duration patience) {
        call(setup -> setup.withDeadlineAfter(patience).awaitPage(NOTHING));
    }

    /** Nothing else moves the arm during the work, so the user may reach into the rig. The position is lost. */
    public void withCarriage(Runnable work) {
        try (Context.CancellableContext loan = Context.current().withCancellation()) {
            loan.run(() -> {
                call(setup -> setup.borrowCarriage(NOTHING).next());
                work.run();
            });
        }
    }

    public void testDrive(TestMove move) {
        promptly(setup ->
                setup.testDrive(TestDriveRequest.newBuilder().setMove(move).build()));
    }

    public LiftQuestion findLift(List<Boolean> answers) {
        return promptly(setup ->
                setup.findLift(LiftAnswers.newBuilder().addAllYes(answers).build()));
    }

    public void calibrate(Consumer<CalibrationEvent> listener) {
        follow(setup -> setup.calibrate(CalibrateRequest.getDefaultInstance()), listener);
    }

    public void chooseNavigation(Navigation navigation) {
        promptly(setup -> setup.chooseNavigation(
                NavigationChoice.newBuilder().setNavigation(navigation).build()));
    }

    public void findPosition() {
        promptly(setup -> setup.findPosition(NOTHING));
    }

    public void selfTest(Consumer<Finding> listener) {
        follow(setup -> setup.selfTest(NOTHING), listener);
    }

    /** Makes a prompt request of another of the orchestrator's services. */
    public <S extends AbstractBlockingStub<S>, T> T ask(Function<Channel, S> service, Function<S, T> request) {
        if (findStatus().isEmpty()) {
            throw new Problem(noServer(port));
        }
        return call(setup ->
                request.apply(service.apply(setup.getChannel()).withDeadlineAfter(STATUS_DEADLINE_S, SECONDS)));
    }

    public Optional<Path> stateIfRunning() {
        return findStatus()
                .map(any -> Path.of(Objects.requireNonNull(link).note().state()));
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
                + (link == null ? "" : ", whose rig is saved in " + link.note().state());
    }

    private <T> void follow(Function<SetupBlockingStub, Iterator<T>> request, Consumer<T> listener) {
        call(setup -> {
            request.apply(setup).forEachRemaining(listener);
            return NOTHING;
        });
    }

    private <T> T promptly(Function<SetupBlockingStub, T> request) {
        return call(setup -> request.apply(setup.withDeadlineAfter(DEVICE_DEADLINE_S, SECONDS)));
    }

    <T> T call(Function<SetupBlockingStub, T> request) {
        try {
            return request.apply(stub().orElseThrow(() -> new Problem(lost())));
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
            case UNAVAILABLE, CANCELLED, INTERNAL, UNKNOWN -> "%s (%s)".formatted(lost(), description);
            default -> description;
        };
    }

    private String lost() {
        return "The server on port %d stopped answering. See `physiclaw status` and its logs.".formatted(port);
    }

    private Optional<SetupBlockingStub> stub() {
        return RunningServer.find(home, port)
                .filter(note -> Files.isDirectory(Path.of(note.state())))
                .map(this::channelTo)
                .map(SetupGrpc::newBlockingStub);
    }

    private ManagedChannel channelTo(RunningServer note) {
        if (link == null || !link.note().equals(note)) {
            close();
            link = new Link(
                    note,
                    Channels.open(
                            HostAndPort.fromString(note.grpcAddress()),
                            Credential.of(Credential.Link.OWNER, Path.of(note.state()))));
        }
        link.channel().resetConnectBackoff();
        return link.channel();
    }

    private static HardwareChoice choice(String address) {
        return HardwareChoice.newBuilder().setAddress(address).build();
    }
}
