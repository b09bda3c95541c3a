package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.calibration.PhoneFinder;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.touch.RigLocator;
import java.util.List;
import java.util.Optional;

/** Sees the carriage exactly, everywhere, and takes any change that is in sight for one around the target. */
record FakeLocator(FakeArm arm) implements RigLocator {
    @Override
    public boolean recognisesCarriage() {
        return true;
    }

    @Override
    public Optional<ArmPoint> locate(Frame frame, ArmPoint expected) {
        return Optional.of(arm.pictureIn(frame.jpeg()).carriage());
    }

    @Override
    public Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected, ArmPoint likely) {
        return locate(frame, expected);
    }

    @Override
    public double fitAt(Frame frame, ArmPoint place) {
        return 1;
    }

    @Override
    public boolean inViewAt(ArmPoint place) {
        return true;
    }

    @Override
    public HiddenArea hiddenBetween(ArmPoint from, ArmPoint to) {
        return new HiddenArea(arm.maps.projection(), point -> arm.hides.test(from, point) || arm.hides.test(to, point));
    }

    @Override
    public double toleranceMm() {
        return 0.5;
    }

    @Override
    public Optional<ArmPoint> locateUnaided(Frame frame) {
        return Optional.of(arm.pictureIn(frame.jpeg()).carriage());
    }

    @Override
    public List<PageRect> changesIn(PageRect area, HiddenArea hidden, GlassProjection then, Frame before, Frame now) {
        if (arm.changesAreFaint) {
            return List.of();
        }
        return arm
                .pictureIn(before.jpeg())
                .screen()
                .changesTo(arm.pictureIn(now.jpeg()).screen())
                .stream()
                .map(then.display()::part)
                .filter(change -> change.overlaps(area) && hidden.hiddenShare(change) < 1)
                .toList();
    }

    @Override
    public List<PageRect> changesAround(
            PagePoint target, HiddenArea hidden, GlassProjection then, Frame before, Frame now) {
        return changesIn(then.display(), hidden, then, before, now);
    }

    @Override
    public Optional<PhoneFinder> phone() {
        return Optional.empty();
    }
}
