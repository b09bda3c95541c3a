package io.physiclaw.arm.app;

import com.google.common.base.Enums;
import io.grpc.Status;
import io.physiclaw.arm.grbl.BoardFault;
import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Lift;
import io.physiclaw.arm.grbl.Plotter;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.Arm;
import io.physiclaw.arm.stroke.BoardStatus;
import io.physiclaw.arm.stroke.Stroke;
import io.physiclaw.arm.stroke.StrokeRefusal;
import io.physiclaw.arm.stroke.Travel;
import io.physiclaw.common.Problem;
import io.physiclaw.common.storage.FileFault;
import io.physiclaw.proto.arm.ArmStatus;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.storage.UnusableFile;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;

/** Between the contract's messages and the arm's own types. */
public final class Messages {
    private static final System.Logger LOG = System.getLogger(Messages.class.getName());

    private Messages() {}

    public static Stroke stroke(io.physiclaw.proto.arm.Stroke message) {
        Optional<Contact> contact = switch (message.getContactCase()) {
            case TAP -> Optional.of(new Contact.Tap());
            case DOUBLE_TAP -> Optional.of(new Contact.DoubleTap());
            case PRESS -> Optional.of(new Contact.Press(message.getPress().getHoldMs()));
            case SLIDE -> Optional.of(slide(message.getSlide()));
            case CONTACT_NOT_SET -> Optional.empty();
        };
        long startByMs = message.getStartByClockMs() == 0 ? Long.MAX_VALUE : message.getStartByClockMs();
        return new Stroke(message.getId(), message.getEpoch(), points(message.getPathList()), contact, startByMs);
    }

    public static Travel travel(io.physiclaw.proto.arm.Travel message) {
        return new Travel(points(message.getPointsList()), message.getMarginMm());
    }

    public static Lift lift(io.physiclaw.proto.arm.Lift message) {
        Lift.Kind kind = Enums.getIfPresent(Lift.Kind.class, message.getKind().name())
                .toJavaUtil()
                .orElseThrow(() -> StrokeRefusal.invalid("The lift's kind is missing or unknown."));
        return new Lift(kind, message.getUp(), message.getDown(), message.getTrial());
    }

    /** A position that was left out would otherwise read as the origin. */
    public static Point required(String field, boolean present, Position position) {
        if (!present) {
            throw StrokeRefusal.invalid("The field " + field + " is missing.");
        }
        return point(position);
    }

    /** All but the camera's part. */
    public static ArmStatus.Builder status(Arm arm, long clockMs, boolean fixedBySettings) {
        Arm.Status status = arm.status();
        Plotter.Limits limits = arm.limits().orElse(new Plotter.Limits(0, 0));
        ArmStatus.Builder message = ArmStatus.newBuilder();
        arm.position()
                .ifPresent(
                        place -> message.getPositionBuilder().setXMm(place.x()).setYMm(place.y()));
        return message.setEpoch(status.epoch())
                .setClockMs(clockMs)
                .setBoard(deviceStatus(status.board(), fixedBySettings).toBuilder()
                        .setCaution(arm.caution())
                        .setHazard(arm.hazard()))
                .setAnchored(status.anchored())
                .setStopped(status.stopped())
                .setFullPower(arm.fullPower().orElse(0.0))
                .setSpeedMmPerS(limits.mmPerSecond())
                .setAccelerationMmPerS2(limits.acceleration());
    }

    static DeviceStatus deviceStatus(BoardStatus board, boolean fixedBySettings) {
        return DeviceStatus.newBuilder()
                .setState(DeviceStatus.State.valueOf(board.state().name()))
                .setDetail(board.detail())
                .setFixedBySettings(fixedBySettings)
                .build();
    }

    public static Status statusOf(RuntimeException failure) {
        if (failure instanceof StrokeRefusal refusal) {
            return statusOf(refusal.reason()).withDescription(refusal.getMessage());
        } else if (failure instanceof BoardFault fault) {
            return (fault.isAstray() ? Status.DATA_LOSS : Status.ABORTED).withDescription(failure.getMessage());
        } else if (failure instanceof Problem) {
            return Status.FAILED_PRECONDITION.withDescription(failure.getMessage());
        }
        LOG.log(Level.ERROR, "A call failed", failure);
        return Status.INTERNAL.withDescription("The arm service failed (" + failure + "). Its log has the details.");
    }

    private static Status statusOf(StrokeRefusal.Reason reason) {
        return switch (reason) {
            case INVALID -> Status.INVALID_ARGUMENT;
            case NOT_READY -> Status.FAILED_PRECONDITION;
            case REPEATED -> Status.ALREADY_EXISTS;
            case OUTSIDE_TRAVEL -> Status.OUT_OF_RANGE;
            case OVERWORKED -> Status.RESOURCE_EXHAUSTED;
        };
    }

    private static Contact slide(Slide slide) {
        return new Contact.Slide(
                required("slide.to", slide.hasTo(), slide.getTo()),
                slide.getSpeedMmPerS(),
                slide.getStartHoldMs(),
                slide.getEndHoldMs());
    }

    private static List<Point> points(List<Position> positions) {
        return positions.stream().map(Messages::point).toList();
    }

    private static Point point(Position position) {
        return new Point(position.getXMm(), position.getYMm());
    }

    static UnusableFile of(FileFault file) {
        return UnusableFile.newBuilder()
                .setPath(file.path())
                .setFault(UnusableFile.Fault.valueOf(file.kind().name()))
                .setDetail(file.explanation())
                .build();
    }
}
