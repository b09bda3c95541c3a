package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.proto.arm.DoubleTap;
import io.physiclaw.proto.arm.Press;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.Tap;

/** What the tip does at the end of a stroke's path. */
public final class Contact {
    public static final Contact NONE = new Contact(Stroke.newBuilder());
    public static final Contact TAP = new Contact(Stroke.newBuilder().setTap(Tap.getDefaultInstance()));
    public static final Contact DOUBLE_TAP =
            new Contact(Stroke.newBuilder().setDoubleTap(DoubleTap.getDefaultInstance()));

    private final Stroke template;

    private Contact(Stroke.Builder template) {
        this.template = template.build();
    }

    public static Contact press(int holdMs) {
        return new Contact(Stroke.newBuilder().setPress(Press.newBuilder().setHoldMs(holdMs)));
    }

    public static Contact slide(ArmPoint to, double speedMmPerS, int startHoldMs, int endHoldMs) {
        return new Contact(Stroke.newBuilder()
                .setSlide(Slide.newBuilder()
                        .setTo(Arm.position(to))
                        .setSpeedMmPerS(speedMmPerS)
                        .setStartHoldMs(startHoldMs)
                        .setEndHoldMs(endHoldMs)));
    }

    /** The arm refuses it later than that. */
    public Contact startingBy(long clockMs) {
        return new Contact(newStroke().setStartByClockMs(clockMs));
    }

    Stroke.Builder newStroke() {
        return template.toBuilder();
    }
}
