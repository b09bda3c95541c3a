package io.physiclaw.orchestrator.touch;

import com.google.common.collect.Lists;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.calibration.HiddenArea;
import io.physiclaw.orchestrator.geometry.ArmPoint;
import io.physiclaw.orchestrator.geometry.PageRect;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import java.util.List;
import java.util.Optional;

/** Watches a target in the frames of a move, until the machine covers it. */
record TargetWatch(CalibratedRig rig, FrameReader frames, PageRect target, ClearView before) {
    private static final double COVERED_SHARE = 0.7;
    /** A text cursor is thinner than this, and a letter is not. */
    private static final double NARROWEST_CHANGE_MM = 1.6;
    /** A moving carriage is smeared, and a rolling shutter leans it. */
    private static final double SMEAR_MM = 2;
    /** The run-up and the board's report of rest take this much of a move's time. */
    private static final long ENDING_MS = 250;

    private static final int PHASES_OF_A_VIDEO = 3;

    /** For a move that has just ended. Its last frames are still on their way, so this costs little or no time. */
    boolean changedDuring(Move move) {
        long fromMs = move.startedMs();
        Frame newest;
        do {
            newest = frames.arrivedSince(fromMs);
            for (Frame frame : unlikeBefore(fromMs, newest)) {
                if (frame.shownMs() >= move.endedMs()) {
                    return false;
                }
                HiddenArea hidden = hiddenIn(frame, move);
                if (hidden.hiddenShare(target) > COVERED_SHARE) {
                    return false;
                }
                if (differs(frame, hidden)) {
                    return !isVideo(move);
                }
            }
            fromMs = newest.clockMs() + 1;
        } while (newest.shownMs() < move.endedMs());
        return false;
    }

    /** The first frame of a move, unless the machine may have been near the target in it. */
    Optional<Frame> firstUncoveredFrameOf(Move move) {
        PageRect surroundings =
                target.grownBy(SMEAR_MM * rig.calibration().arm().pixelsPerMm());
        return Optional.of(frames.firstSince(move.startedMs()))
                .filter(frame -> hiddenUpTo(frame, move).hiddenShare(surroundings) == 0);
    }

    /** Whatever of it still shows once the carriage has arrived. */
    boolean changedAt(ArmPoint place, Frame frame, Move journey) {
        return differs(frame, rig.calibration().hiddenAt(place)) && !isVideo(journey);
    }

    /** Of the frames that have arrived since then, all after the last that shows the whole target unchanged. */
    private List<Frame> unlikeBefore(long fromMs, Frame newest) {
        return Lists.reverse(Lists.reverse(keptUpTo(newest)).stream()
                .takeWhile(frame -> frame.clockMs() >= fromMs && differs(frame, nothingHidden()))
                .toList());
    }

    /** A video changes early, midway and late in the time that it is in sight. A label changes once. */
    private boolean isVideo(Move move) {
        List<Frame> inSight = keptUpTo(frames.arrivedSince(move.startedMs()));
        int last = lastInSight(inSight, move);
        if (last < PHASES_OF_A_VIDEO) {
            return false;
        }
        HiddenArea hidden = hiddenUpTo(inSight.get(last), move);
        GlassProjection now = rig.calibration().projection();
        for (int phase = 0; phase < PHASES_OF_A_VIDEO; phase++) {
            Frame earlier = inSight.get(last * phase / PHASES_OF_A_VIDEO);
            if (!differ(now, earlier, inSight.get(last * (phase + 1) / PHASES_OF_A_VIDEO), hidden)) {
                return false;
            }
        }
        return true;
    }

    private int lastInSight(List<Frame> kept, Move move) {
        int last = kept.size() - 1;
        while (last > 0 && hiddenUpTo(kept.get(last), move).hiddenShare(target) > COVERED_SHARE) {
            last--;
        }
        return last;
    }

    private List<Frame> keptUpTo(Frame newest) {
        return frames.between(before.frame().shownMs(), newest.shownMs());
    }

    private HiddenArea hiddenIn(Frame frame, Move move) {
        Calibration maps = rig.calibration();
        return rig.locator()
                .locateUnaided(frame)
                .map(seen ->
                        maps.hiddenBetween(seen.towards(startOf(move), SMEAR_MM), seen.towards(move.to(), SMEAR_MM)))
                .orElseGet(() -> hiddenUpTo(frame, move));
    }

    /** By the clock alone: all that the machine can have hidden by the time that the frame arrived. */
    private HiddenArea hiddenUpTo(Frame frame, Move move) {
        double time = (double) (frame.clockMs() - move.startedMs())
                / Math.max(1, move.endedMs() - move.startedMs() - ENDING_MS);
        // No move is further along than one that keeps its speed, or one that speeds up and at once slows down.
        double share = time >= 1 ? 1 : Math.max(0, Math.max(time, 1 - 2 * (1 - time) * (1 - time)));
        ArmPoint start = startOf(move);
        return rig.calibration().hiddenBetween(start, start.towards(move.to(), share * start.distanceTo(move.to())));
    }

    private ArmPoint startOf(Move move) {
        return move.from().orElse(rig.calibration().park());
    }

    private HiddenArea nothingHidden() {
        return new HiddenArea(rig.calibration().projection(), point -> false);
    }

    private boolean differs(Frame frame, HiddenArea hidden) {
        return differ(before.maps().projection(), before.frame(), frame, hidden);
    }

    private boolean differ(GlassProjection then, Frame earlier, Frame later, HiddenArea hidden) {
        double widthPx = rig.locator().changesIn(target, hidden, then, earlier, later).stream()
                .mapToDouble(PageRect::width)
                .sum();
        return widthPx >= NARROWEST_CHANGE_MM * then.pixelsPerMm();
    }
}
