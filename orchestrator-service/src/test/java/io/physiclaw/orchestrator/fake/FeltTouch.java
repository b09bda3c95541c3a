package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.proto.arm.Position;
import io.physiclaw.proto.arm.Stroke;
import java.util.List;
import java.util.function.Consumer;

/** A touch as the phone feels it, for tests in which the phone answers. */
public record FeltTouch(ScreenPoint start, ScreenPoint end, Stroke stroke) {
    public static void onEach(TestRig rig, Consumer<FeltTouch> phone) {
        rig.arm.onLanding = () -> phone.accept(of(rig.arm.landings.get(rig.arm.landings.size() - 1), rig));
    }

    public static List<FeltTouch> all(TestRig rig) {
        return rig.arm.landings.stream().map(landing -> of(landing, rig)).toList();
    }

    public boolean isTap() {
        return stroke.hasTap();
    }

    public boolean restsBeforeLifting() {
        return stroke.getSlide().getEndHoldMs() >= 100;
    }

    public double rightward() {
        return end.x() - start.x();
    }

    public double downward() {
        return end.y() - start.y();
    }

    private static FeltTouch of(FakeArm.Landing landing, TestRig rig) {
        Position to = landing.stroke().getSlide().getTo();
        ArmPoint end = landing.stroke().hasSlide() ? new ArmPoint(to.getXMm(), to.getYMm()) : landing.place();
        return new FeltTouch(onScreen(landing.place(), rig), onScreen(end, rig), landing.stroke());
    }

    private static ScreenPoint onScreen(ArmPoint place, TestRig rig) {
        ArmPoint first = rig.maps.aimAt(new ScreenPoint(0, 0));
        ArmPoint last = rig.maps.aimAt(new ScreenPoint(1, 1));
        return new ScreenPoint(
                (place.xMm() - first.xMm()) / (last.xMm() - first.xMm()),
                (place.yMm() - first.yMm()) / (last.yMm() - first.yMm()));
    }
}
