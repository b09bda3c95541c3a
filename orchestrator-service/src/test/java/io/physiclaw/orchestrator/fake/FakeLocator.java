package io.physiclaw.orchestrator.fake;

import io.physiclaw.orchestrator.aim.Locator;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.landmark.Cover;
import io.physiclaw.orchestrator.landmark.PhoneFinder;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.rig.Frame;
import java.util.List;
import java.util.Optional;

/** Sees the carriage exactly, everywhere, and takes any change that is in sight for one around the target. */
record FakeLocator(FakeArm arm) implements Locator {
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
    public Cover coverBetween(ArmPoint from, ArmPoint to) {
        return new Cover(arm.maps.vantage(), point -> arm.hides.test(from, point) || arm.hides.test(to, point));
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
    public List<PageRect> changesIn(PageRect area, Cover cover, Vantage then, Frame before, Frame now) {
        return arm
                .pictureIn(before.jpeg())
                .screen()
                .changesTo(arm.pictureIn(now.jpeg()).screen())
                .stream()
                .map(then.display()::part)
                .filter(change -> change.overlaps(area) && cover.hiddenShare(change) < 1)
                .toList();
    }

    @Override
    public List<PageRect> changesAround(PagePoint target, Cover cover, Vantage then, Frame before, Frame now) {
        return changesIn(then.display(), cover, then, before, now);
    }

    @Override
    public Optional<PhoneFinder> phone() {
        return Optional.empty();
    }
}
