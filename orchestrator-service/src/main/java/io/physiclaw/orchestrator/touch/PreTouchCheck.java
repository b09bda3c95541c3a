package io.physiclaw.orchestrator.touch;

import com.google.common.primitives.Doubles;
import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.geometry.PagePoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.orchestrator.rig.RigFault;
import io.physiclaw.proto.vision.Change;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Refuses one touch if its target, or the screen around that, has changed since the arm left its parking spot. */
public final class PreTouchCheck {
    /** A tiny box still stands for the control around it, and a large one for what is near its middle. */
    private static final double LEAST_REACH_MM = 3;

    private static final double MOST_REACH_ACROSS_MM = 20;
    private static final double MOST_REACH_DOWN_MM = 6;

    private static final double MOTION_SPREADS_MM = 5;
    private static final long MOTION_SHOWS_IN_MS = 200;
    private static final long ANIMATIONS_END_IN_MS = 400;

    private final CalibratedRig rig;
    private final FrameReader frames;
    private final ScreenObserver screen;
    private final TouchTarget target;
    private final ScreenBox spot;
    private final ClearView before;
    private final PagePoint point;
    private final PageRect belowStatusBar;
    private final Optional<TargetWatch> watch;
    private final Set<Move> sawChange = new HashSet<>();

    /**
     * @param target holds the point
     * @param before the screen on which the touch was admitted
     */
    public PreTouchCheck(ScreenObserver screen, TouchTarget target, ScreenPoint point, ClearView before) {
        this.screen = screen;
        this.target = target;
        rig = screen.rig();
        frames = screen.frames();
        spot = ScreenBox.at(point);
        this.before = before;
        PageRect display = before.maps().display();
        this.point = display.at(point.x(), point.y());
        belowStatusBar = display.part(ScreenChange.BELOW_USUAL_STATUS_BAR);
        double mm = before.maps().arm().pixelsPerMm();
        PageRect box = display.part(target.box());
        PageRect label = PageRect.around(
                this.point,
                Doubles.constrainToRange(box.width() / 2, LEAST_REACH_MM * mm, MOST_REACH_ACROSS_MM * mm),
                Doubles.constrainToRange(box.height() / 2, LEAST_REACH_MM * mm, MOST_REACH_DOWN_MM * mm));
        watch = belowStatusBar.contains(this.point)
                ? Optional.of(new TargetWatch(rig, frames, belowStatusBar.intersection(label), before))
                : Optional.empty();
    }

    /** What it sees counts only if the move ends in an arrival, since a nudge on the way looks like a change too. */
    public void watch(Move move) {
        if (watch.filter(label -> label.changedDuring(move) || changedAsItLeft(label, move))
                .isPresent()) {
            sawChange.add(move);
        }
    }

    /** A rig that goes by its count of steps cannot tell a change from its carriage, and is not checked. */
    public void requireUnchanged(Arrival arrival) {
        if (arrival.confirmation().isEmpty()) {
            return;
        }
        Frame now = arrival.confirmation().get();
        if (targetChanged(arrival, now) || surroundingsChanged(arrival, now)) {
            rig.meters().count(RigFault.SCREEN_CHANGED);
            throw new Problem(
                    Problem.Kind.SCREEN_CHANGED,
                    "The picture changed around the target while the stylus was on its way. Peek, and choose again.");
        }
    }

    /**
     * The arm leaves without waiting out the camera's lag, and the watch on the way sees only bold changes. This catches a
     * faint one from just before the call, such as the dimming around a dialog.
     */
    private boolean changedAsItLeft(TargetWatch label, Move move) {
        if (target.views().isEmpty()
                || !before.maps().projection().equals(rig.calibration().projection())) {
            return false;
        }
        List<ScreenBox> moving =
                target.views().stream().flatMap(view -> view.moving().stream()).toList();
        return label.firstUncoveredFrameOf(move)
                .filter(frame -> !screen.changes(before.frame(), frame)
                        .under(spot, moving)
                        .isNone())
                .isPresent();
    }

    private boolean targetChanged(Arrival arrival, Frame now) {
        return arrival.journey().stream().anyMatch(sawChange::contains)
                || watch.filter(label -> label.changedAt(
                                arrival.place(), now, arrival.journey().get(0)))
                        .isPresent();
    }

    private boolean surroundingsChanged(Arrival arrival, Frame now) {
        HiddenArea hidden = rig.calibration().hiddenAt(arrival.place()).within(belowStatusBar);
        List<PageRect> changes =
                rig.locator().changesAround(point, hidden, before.maps().projection(), before.frame(), now);
        return isWidespread(changes) && isWidespread(withoutLastingMotion(changes, now));
    }

    /** A video moves both before the arm leaves and after it has arrived. A popup that slid in has come to rest. */
    private List<PageRect> withoutLastingMotion(List<PageRect> changes, Frame now) {
        List<PageRect> atFirst = motionAfter(before.frame(), before.maps().projection());
        List<PageRect> earlyMovers = changes.stream()
                .filter(change -> atFirst.stream().anyMatch(change::overlaps))
                .toList();
        if (earlyMovers.isEmpty()) {
            return changes;
        }
        List<PageRect> atLast = motionAfter(
                frames.firstSince(now.shownMs() + ANIMATIONS_END_IN_MS),
                rig.calibration().projection());
        return changes.stream()
                .filter(change ->
                        !earlyMovers.contains(change) || atLast.stream().noneMatch(change::overlaps))
                .toList();
    }

    private List<PageRect> motionAfter(Frame frame, GlassProjection projection) {
        Change change = rig.vision()
                .compare(frame, frames.firstSince(frame.shownMs() + MOTION_SHOWS_IN_MS), projection.screenMesh());
        return GlassProjection.regionsOf(change, projection.display()).stream()
                .map(region -> region.grownBy(MOTION_SPREADS_MM * projection.pixelsPerMm()))
                .toList();
    }

    private boolean isWidespread(List<PageRect> changes) {
        return ScreenChange.isWidespread(changes, rig.calibration().arm().pixelsPerMm());
    }
}
