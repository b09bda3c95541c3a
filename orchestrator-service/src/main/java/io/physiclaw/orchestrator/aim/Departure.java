package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.landmark.CarriageFinder;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameFeed;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.Vision;
import io.physiclaw.proto.vision.Change;
import java.util.List;

/** The screen as it was before the arm left its parking spot, against which the screen at the target is checked. */
final class Departure implements AutoCloseable {

    /** A cursor or a ticking digit is smaller than this. What covers a target shows on several sides of the carriage. */
    private static final double SMALLEST_SPREAD_MM = 12;

    private static final double MOTION_SPREADS_MM = 5;
    private static final long MOTION_SHOWS_IN_MS = 200;
    private static final long ANIMATIONS_END_IN_MS = 400;

    private final Vision vision;
    private final Meters meters;
    private final Calibration then;
    private final Frame before;
    private final FrameFeed since;

    Departure(Rig rig, Calibration calibration, Frame before) {
        vision = rig.vision();
        meters = rig.meters();
        then = calibration;
        this.before = before;
        since = rig.camera().record();
    }

    /** @param now shows the carriage at that place, over the target or near it */
    void requireUnchanged(ScreenPoint target, CarriageFinder finder, ArmPoint carriageAt, Frame now) {
        PageRect display = then.display();
        double bar = PhoneProfile.STATUS_BAR_SHARE * display.height();
        var belowStatusBar = new PageRect(display.left(), display.top() + bar, display.width(), display.height() - bar);
        List<PageRect> changes = finder.changesAround(
                display.at(target.x(), target.y()), belowStatusBar, carriageAt, then.vantage(), before, now);
        if (isWidespread(changes) && isWidespread(withoutLastingMotion(changes, finder.vantage(), now))) {
            meters.count(Fault.SCREEN_CHANGED);
            throw new Problem(
                    "The picture changed around the target while the stylus was on its way. Peek, and choose again.");
        }
    }

    @Override
    public void close() {
        since.close();
    }

    /** A video moves both before the arm leaves and after it has arrived. A popup that slid in has come to rest. */
    private List<PageRect> withoutLastingMotion(List<PageRect> changes, Vantage vantage, Frame now) {
        List<PageRect> atFirst = motionAfter(before, then.vantage());
        List<PageRect> earlyMovers = changes.stream()
                .filter(change -> atFirst.stream().anyMatch(change::overlaps))
                .toList();
        if (earlyMovers.isEmpty()) {
            return changes;
        }
        List<PageRect> atLast = motionAfter(since.from(now.clockMs() + ANIMATIONS_END_IN_MS), vantage);
        return changes.stream()
                .filter(change ->
                        !earlyMovers.contains(change) || atLast.stream().noneMatch(change::overlaps))
                .toList();
    }

    private List<PageRect> motionAfter(Frame frame, Vantage vantage) {
        Change change = vision.compare(
                frame,
                since.from(frame.clockMs() + MOTION_SHOWS_IN_MS),
                Meshes.over(vantage.display(), vantage.camera()));
        return Vantage.regionsOf(change, vantage.display()).stream()
                .map(region -> region.grownBy(MOTION_SPREADS_MM * vantage.pixelsPerMm()))
                .toList();
    }

    private boolean isWidespread(List<PageRect> changes) {
        List<PagePoint> corners =
                changes.stream().flatMap(change -> change.corners().stream()).toList();
        double spreadPx = SMALLEST_SPREAD_MM * then.arm().pixelsPerMm();
        return corners.stream().anyMatch(one -> corners.stream().anyMatch(other -> one.distanceTo(other) >= spreadPx));
    }
}
