package io.physiclaw.orchestrator.rig;

import com.google.common.util.concurrent.ListenableFuture;
import com.google.protobuf.Empty;
import io.grpc.Status;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.proto.arm.AnchorRequest;
import io.physiclaw.proto.arm.ArmGrpc;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.HardwareChoice;
import io.physiclaw.proto.arm.HardwareList;
import io.physiclaw.proto.arm.Lift;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.SetTravelRequest;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.StrokeResult;
import io.physiclaw.proto.arm.Travel;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;

/** The client for the plotter, through arm-service. */
public final class ArmClient {
    private static final Duration QUICK = Duration.ofSeconds(5);
    private static final Duration SLOW = Duration.ofSeconds(40);
    private static final Set<Status.Code> NOTHING_MOVED = EnumSet.of(
            Status.Code.INVALID_ARGUMENT,
            Status.Code.FAILED_PRECONDITION,
            Status.Code.ALREADY_EXISTS,
            Status.Code.OUT_OF_RANGE,
            Status.Code.RESOURCE_EXHAUSTED);

    private final ServiceLink link;
    private final RigMeters meters;
    private final ArmClock clock;
    private volatile Optional<ArmDynamics> dynamics = Optional.empty();

    /** A stroke that failed after it may have begun. */
    public static final class BrokenStroke extends Problem {
        private final boolean withContact;
        private final boolean astray;

        BrokenStroke(Problem cause, Stroke stroke, Status.Code code) {
            super(cause.getMessage(), cause);
            astray = code == Status.Code.DATA_LOSS;
            withContact = stroke.getContactCase() != Stroke.ContactCase.CONTACT_NOT_SET;
        }

        /** Whether the carriage may have left the stroke's path. */
        public boolean isAstray() {
            return astray;
        }

        public static boolean mayHaveTouched(Problem problem) {
            return problem instanceof BrokenStroke broken && broken.withContact;
        }
    }

    public ArmClient(ServiceLink link, RigMeters meters) {
        this.meters = meters;
        this.link = link;
        clock = new ArmClock(link.time());
    }

    /** Asks arm-service. */
    public ArmStatus status() {
        ArmStatus status = clock.setBy(() -> link.call(() -> stub(QUICK).getStatus(Empty.getDefaultInstance())));
        if (status.getSpeedMmPerS() > 0) {
            dynamics = Optional.of(new ArmDynamics(status.getSpeedMmPerS(), status.getAccelerationMmPerS2()));
        }
        return status;
    }

    /** Whether the board is ready or not. */
    public BoardState board() {
        return stateOf(status());
    }

    /** @throws Problem that says why the board is not ready */
    public BoardState requireBoard() {
        ArmStatus status = status();
        epochOf(status);
        return stateOf(status);
    }

    /** The time now, on the clock that stamps frames and strokes. */
    public long clockMs() {
        return clock.nowMs().orElseGet(() -> status().getClockMs());
    }

    /** The board's epoch, or a {@link Problem} that says why there is none. */
    public static String epochOf(ArmStatus status) {
        if (status.getBoard().getState() != DeviceStatus.State.READY) {
            throw new Problem(Problem.Kind.UNAVAILABLE, status.getBoard().getDetail());
        }
        return status.getEpoch();
    }

    /** Gives a board that has just reset a moment to come back. */
    public ArmStatus awaitBoard() {
        return AwaitedValue.poll(
                        link.time(),
                        QUICK,
                        () -> Optional.of(status())
                                .filter(status -> status.getBoard().getState() == DeviceStatus.State.READY))
                .orElseGet(this::status);
    }

    /** Where the count of steps puts the carriage, once any stroke has ended. Empty without an anchor. */
    public Optional<ArmPoint> restingPlace() {
        return AwaitedValue.poll(
                        link.time(),
                        QUICK,
                        () -> Optional.of(status()).filter(status -> status.hasPosition() || !status.getAnchored()))
                .filter(ArmStatus::hasPosition)
                .map(status -> new ArmPoint(
                        status.getPosition().getXMm(), status.getPosition().getYMm()));
    }

    /** As the board last gave them. */
    public ArmDynamics dynamics() {
        if (dynamics.isEmpty()) {
            epochOf(awaitBoard());
        }
        return dynamics.orElseThrow();
    }

    public void anchor(String epoch, ArmPoint position, TravelArea area) {
        var request = AnchorRequest.newBuilder()
                .setEpoch(epoch)
                .setPosition(position(position))
                .setTravel(travel(area))
                .build();
        link.call(() -> stub(QUICK).anchor(request));
    }

    public void limit(String epoch, TravelArea area) {
        var request = SetTravelRequest.newBuilder()
                .setEpoch(epoch)
                .setTravel(travel(area))
                .build();
        link.call(() -> stub(QUICK).setTravel(request));
    }

    /** Sends the stroke once, whatever happens, and returns the clock at its end. */
    public long stroke(String epoch, List<ArmPoint> path, TipContact contact) {
        return stroke(epoch, path, contact, ended -> {});
    }

    /** @param meanwhile runs while the arm moves, and must not throw */
    public long stroke(String epoch, List<ArmPoint> path, TipContact contact, Consumer<ListenableFuture<?>> meanwhile) {
        TimeLeft.requireSome();
        Stroke stroke = contact.newStroke()
                .setId(UUID.randomUUID().toString())
                .setEpoch(epoch)
                .addAllPath(path.stream().map(ArmClient::position).toList())
                .build();
        ListenableFuture<StrokeResult> result =
                ArmGrpc.newFutureStub(link.channel()).withDeadlineAfter(SLOW).runStroke(stroke);
        meanwhile.accept(result);
        return awaitEnd(stroke, result);
    }

    private long awaitEnd(Stroke stroke, ListenableFuture<StrokeResult> result) {
        try {
            return AwaitedValue.outcome(link.time(), result).getEndedClockMs();
        } catch (Problem cancelled) {
            result.cancel(true);
            throw new BrokenStroke(cancelled, stroke, Status.Code.CANCELLED);
        } catch (ExecutionException e) {
            Problem problem = link.problem(e);
            Status.Code code = Status.fromThrowable(e).getCode();
            if (NOTHING_MOVED.contains(code)) {
                throw problem;
            }
            if (code != Status.Code.CANCELLED) {
                meters.count(RigFault.STROKE_BROKEN);
            }
            throw new BrokenStroke(problem, stroke, code);
        }
    }

    public Empty stop() {
        return link.call(() -> stub(SLOW).stop(Empty.getDefaultInstance()));
    }

    public Empty resume() {
        return link.call(() -> stub(SLOW).resume(Empty.getDefaultInstance()));
    }

    public void useLift(Lift lift) {
        link.call(() -> stub(SLOW).useLift(lift));
    }

    public HardwareList listHardware() {
        return link.call(() -> stub(SLOW).listHardware(Empty.getDefaultInstance()));
    }

    public DeviceStatus useBoard(HardwareChoice choice) {
        return link.call(() -> stub(SLOW).useBoard(choice));
    }

    public DeviceStatus useCamera(HardwareChoice choice) {
        return link.call(() -> stub(SLOW).useCamera(choice));
    }

    private static BoardState stateOf(ArmStatus status) {
        return new BoardState(status.getEpoch(), status.getAnchored(), status.getStopped());
    }

    static Position position(ArmPoint point) {
        return Position.newBuilder().setXMm(point.xMm()).setYMm(point.yMm()).build();
    }

    private static Travel travel(TravelArea area) {
        return Travel.newBuilder()
                .addAllPoints(area.points().stream().map(ArmClient::position).toList())
                .setMarginMm(area.marginMm())
                .build();
    }

    private ArmGrpc.ArmBlockingStub stub(Duration patience) {
        return ArmGrpc.newBlockingStub(link.channel()).withDeadlineAfter(patience);
    }
}
