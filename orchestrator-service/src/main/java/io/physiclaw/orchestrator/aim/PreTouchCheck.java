package io.physiclaw.orchestrator.aim;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.metrics.Fault;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Frames;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.proto.vision.Change;
import java.util.List;

/** Refuses a touch if the screen around its target has changed since the arm left its parking spot. */
public record PreTouchCheck(CalibratedRig rig, Frames frames) {
    /** A cursor or a ticking digit is smaller than this. What covers a target shows on several sides of the carriage. */
    private static final double SMALLEST_SPREAD_MM = 12;

    private static final double MOTION_SPREADS_MM = 5;
    private static final long MOTION_SHOWS_IN_MS = 200;
    private static final long ANIMATIONS_END_IN_MS = 400;

    /**
     * A rig that goes by its count of steps cannot tell a change from its carriage, and is not checked.
     *
     * @param target holds the point
     * @param before the screen on which the touch was admitted
     */
    public void requireUnchanged(ScreenBox target, ScreenPoint point, ClearView before, Arrival arrival) {
        if (arrival.confirmation().isEmpty()) {
            return;
        }
        Frame now = arrival.confirmation().get();
        Calibration then = before.maps();
        PageRect display = then.display();
        double bar = PhoneProfile.STATUS_BAR_SHARE * display.height();
        var belowStatusBar = new PageRect(display.left(), display.top() + bar, display.width(), display.height() - bar);
        List<PageRect> changes = rig.locator()
                .changesAround(
                        display.at(point.x(), point.y()),
                        belowStatusBar,
                        arrival.place(),
                        then.vantage(),
                        before.frame(),
                        now);
        if (isWidespread(changes) && isWidespread(withoutLastingMotion(changes, before, now))) {
            rig.meters().count(Fault.SCREEN_CHANGED);
            throw new Problem(
                    Problem.Kind.SCREEN_CHANGED,
                    "The picture changed around the target while the stylus was on its way. Peek, and choose again.");
        }
    }

    /** A video moves both before the arm leaves and after it has arrived. A popup that slid in has come to rest. */
    private List<PageRect> withoutLastingMotion(List<PageRect> changes, ClearView before, Frame now) {
        List<PageRect> atFirst = motionAfter(before.frame(), before.maps().vantage());
        List<PageRect> earlyMovers = changes.stream()
                .filter(change -> atFirst.stream().anyMatch(change::overlaps))
                .toList();
        if (earlyMovers.isEmpty()) {
            return changes;
        }
        List<PageRect> atLast = motionAfter(
                frames.firstSince(now.shownMs() + ANIMATIONS_END_IN_MS),
                rig.calibration().vantage());
        return changes.stream()
                .filter(change ->
                        !earlyMovers.contains(change) || atLast.stream().noneMatch(change::overlaps))
                .toList();
    }

    private List<PageRect> motionAfter(Frame frame, Vantage vantage) {
        Change change = rig.vision()
                .compare(
                        frame,
                        frames.firstSince(frame.shownMs() + MOTION_SHOWS_IN_MS),
                        Meshes.over(vantage.display(), vantage.camera()));
        return Vantage.regionsOf(change, vantage.display()).stream()
                .map(region -> region.grownBy(MOTION_SPREADS_MM * vantage.pixelsPerMm()))
                .toList();
    }

    private boolean isWidespread(List<PageRect> changes) {
        List<PagePoint> corners =
                changes.stream().flatMap(change -> change.corners().stream()).toList();
        double spreadPx = SMALLEST_SPREAD_MM * rig.calibration().arm().pixelsPerMm();
        return corners.stream().anyMatch(one -> corners.stream().anyMatch(other -> one.distanceTo(other) >= spreadPx));
    }
}
