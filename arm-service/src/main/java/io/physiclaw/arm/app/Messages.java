package io.physiclaw.arm.app;

import io.physiclaw.arm.grbl.Contact;
import io.physiclaw.arm.grbl.Point;
import io.physiclaw.arm.stroke.BoardStatus;
import io.physiclaw.arm.stroke.Refusal;
import io.physiclaw.arm.stroke.Stroke;
import io.physiclaw.arm.stroke.Travel;
import io.physiclaw.proto.arm.DeviceStatus;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.Slide;
import java.util.List;
import java.util.Optional;

/** Between the contract's messages and the arm's own types. */
final class Messages {
    private Messages() {}

    static Stroke stroke(io.physiclaw.proto.arm.Stroke message) {
        Optional<Contact> contact = switch (message.getContactCase()) {
            case TAP -> Optional.of(new Contact.Tap());
            case DOUBLE_TAP -> Optional.of(new Contact.DoubleTap());
            case PRESS -> Optional.of(new Contact.Press(message.getPress().getHoldMs()));
            case SLIDE -> Optional.of(slide(message.getSlide()));
            case CONTACT_NOT_SET -> Optional.empty();
        };
        return new Stroke(message.getId(), message.getEpoch(), points(message.getPathList()), contact);
    }

    static Travel travel(io.physiclaw.proto.arm.Travel message) {
        return new Travel(points(message.getPointsList()), message.getMarginMm());
    }

    /** A position that was left out would otherwise read as the origin. */
    static Point required(String field, boolean present, Position position) {
        if (!present) {
            throw new Refusal(Refusal.Reason.INVALID, "The field " + field + " is missing.");
        }
        return point(position);
    }

    static DeviceStatus deviceStatus(BoardStatus board, boolean fixedBySettings) {
        return DeviceStatus.newBuilder()
                .setState(DeviceStatus.State.valueOf(board.state().name()))
                .setDetail(board.detail())
                .setFixedBySettings(fixedBySettings)
                .build();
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
}
