package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CarriageFinder;
import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.calibration.PhoneFinder;
import io.physiclaw.orchestrator.calibration.VisibleChanges;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.VisionClient;
import java.util.List;
import java.util.Optional;

/** Locates the carriage and the phone by the landmarks that calibration learned. */
record LandmarkLocator(VisionClient vision, Calibration maps) implements RigLocator {
    @Override
    public boolean recognisesCarriage() {
        return maps.landmarks().carriage().isPresent();
    }

    @Override
    public Optional<ArmPoint> locate(Frame frame, ArmPoint expected) {
        return carriage().locate(frame, expected);
    }

    @Override
    public Optional<ArmPoint> locateRoughly(Frame frame, ArmPoint expected, ArmPoint likely) {
        return carriage().locateRoughly(frame, expected, likely);
    }

    @Override
    public Optional<ArmPoint> locateUnaided(Frame frame) {
        return carriage().locateUnaided(frame);
    }

    @Override
    public double fitAt(Frame frame, ArmPoint place) {
        return carriage().fitAt(frame, place);
    }

    @Override
    public boolean inViewAt(ArmPoint place) {
        return maps.showsCarriageAt(place);
    }

    @Override
    public HiddenArea hiddenBetween(ArmPoint from, ArmPoint to) {
        return maps.hiddenBetween(from, to);
    }

    @Override
    public double toleranceMm() {
        return carriage().model().toleranceMm();
    }

    @Override
    public List<PageRect> changesAround(
            PagePoint target, HiddenArea hidden, GlassProjection then, Frame before, Frame now) {
        return new VisibleChanges(vision, hidden, then, before, now).around(target);
    }

    @Override
    public List<PageRect> changesIn(PageRect area, HiddenArea hidden, GlassProjection then, Frame before, Frame now) {
        return new VisibleChanges(vision, hidden, then, before, now).in(area);
    }

    @Override
    public Optional<PhoneFinder> phone() {
        return maps.landmarks().phone().map(look -> new PhoneFinder(vision, maps.projection(), look));
    }

    private CarriageFinder carriage() {
        return new CarriageFinder(
                vision, maps.projection(), maps.landmarks().carriage().orElseThrow());
    }
}
