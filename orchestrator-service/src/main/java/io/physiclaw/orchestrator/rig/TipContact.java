package io.physiclaw.orchestrator.rig;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.proto.arm.DoubleTap;
import io.physiclaw.proto.arm.Press;
import io.physiclaw.proto.arm.Slide;
import io.physiclaw.proto.arm.Stroke;
import io.physiclaw.proto.arm.Tap;

/** What the tip does at the end of a stroke's path. */
public final class TipContact {
    public static final TipContact NONE = new TipContact(Stroke.newBuilder());
    public static final TipContact TAP = new TipContact(Stroke.newBuilder().setTap(Tap.getDefaultInstance()));
    public static final TipContact DOUBLE_TAP =
            new TipContact(Stroke.newBuilder().setDoubleTap(DoubleTap.getDefaultInstance()));

    private final Stroke template;

    private TipContact(Stroke.Builder template) {
        this.template = template.build();
    }

    public static TipContact press(int holdMs) {
        return new TipContact(Stroke.newBuilder().setPress(Press.newBuilder().setHoldMs(holdMs)));
    }

    public static TipContact slide(ArmPoint to, double speedMmPerS, int startHoldMs, int endHoldMs) {
        return new TipContact(Stroke.newBuilder()
                .setSlide(Slide.newBuilder()
                        .setTo(ArmClient.position(to))
                        .setSpeedMmPerS(speedMmPerS)
                        .setStartHoldMs(startHoldMs)
                        .setEndHoldMs(endHoldMs)));
    }

    /** The arm refuses it later than that. */
    public TipContact startingBy(long clockMs) {
        return new TipContact(newStroke().setStartByClockMs(clockMs));
    }

    Stroke.Builder newStroke() {
        return template.toBuilder();
    }
}
