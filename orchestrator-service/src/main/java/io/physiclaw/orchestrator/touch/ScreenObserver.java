package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.phone.PhoneProfile;
import io.physiclaw.orchestrator.phone.ScreenChange;
import io.physiclaw.orchestrator.rig.CallStage;
import io.physiclaw.orchestrator.rig.CameraMesh;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameReader;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads and compares the screen in the camera's frames. It moves nothing. */
public record ScreenObserver(CalibratedRig rig, FrameReader frames) {
    private static final long STILL_FOR_MS = 150;
    private static final long LONGEST_SETTLING_MS = 2500;
    /** How long an app may take to react before the verdict is that it did not. */
    private static final long REACTION_MS = 1200;

    /** Also above any keyboard. */
    private static final List<ScreenBox> BESIDE_ANY_DIALOG =
            List.of(new ScreenBox(0, PhoneProfile.STATUS_BAR_SHARE, 1, 0.15), new ScreenBox(0, 0.15, 0.07, 0.5));

    private static final double DIMMED_SHARE = 0.85;
    /** Of 255. The highlights of a darker screen are mostly reflections. */
    private static final double DIMMEST_TELLING_LEVEL = 60;

    /** @param view of that frame or one just like it, if that has been read already */
    public record Settled(Frame frame, boolean still, List<ScreenBox> moving, Optional<View> view) {}

    public record Reaction(Settled after, ChangeVerdict verdict) {}

    /** Waits, with a deadline, for the screen to come to rest. */
    public Settled settle(Frame first) {
        return settle(first, first.shownMs(), Optional.empty());
    }

    public View read(Frame frame) {
        return rig.meters().time(CallStage.READ, () -> rig.vision().read(frame, mesh()));
    }

    public Observation read(Settled settled) {
        return observation(settled.view().orElseGet(() -> read(settled.frame())), settled);
    }

    public ScreenChange changes(Frame before, Frame after) {
        return before.equals(after)
                ? ScreenChange.NONE
                : ScreenChange.of(rig.vision().compare(before, after, mesh()));
    }

    /** The same since a view, which may have been taken before the phone or the camera was nudged. */
    public ScreenChange changesSince(Observation seen, Frame now) {
        GlassProjection projection = rig.calibration().projection();
        return seen.projection().equals(projection)
                ? changes(seen.frame(), now)
                : ScreenChange.of(seen.projection().compare(rig.vision(), seen.frame(), projection, now));
    }

    /** Whether the screen under a target is still what the view showed. */
    public ChangeVerdict verdictUnder(ScreenBox target, Observation seen, Frame now) {
        ChangeVerdict verdict = ChangeVerdict.of(changesSince(seen, now).under(target, seen.moving()));
        return verdict == ChangeVerdict.CHANGED && !showsPhoneInPlace(seen) ? ChangeVerdict.UNKNOWN : verdict;
    }

    /** In a dark room, a view may have been taken during a nudge that the camera could not make out. */
    private boolean showsPhoneInPlace(Observation seen) {
        return !seen.projection().equals(rig.calibration().projection())
                || rig.locator()
                        .phone()
                        .map(phone -> phone.isInPlace(seen.frame()))
                        .orElse(true);
    }

    /** Whether a dialog has dimmed the screen around itself since a view, or the phone has gone dark. */
    public boolean isDimmedSince(Observation before, Observation now) {
        List<Double> shares = new ArrayList<>();
        for (ScreenBox margin : BESIDE_ANY_DIALOG) {
            double was = highlightIn(margin, before);
            if (was >= DIMMEST_TELLING_LEVEL) {
                shares.add(highlightIn(margin, now) / was);
            }
        }
        return !shares.isEmpty() && Collections.max(shares) < DIMMED_SHARE;
    }

    Observation lookSince(long clockMs) {
        return read(settleAfter(ParkingMove.endedBy(clockMs)));
    }

    Reaction watchReaction(ClearView before, long liftedMs, ParkingMove parkingMove) {
        Settled after = settleAfter(parkingMove);
        if (!before.maps().projection().equals(rig.calibration().projection())) {
            return new Reaction(after, ChangeVerdict.UNKNOWN);
        }
        ChangeVerdict verdict = verdict(before.frame(), after);
        if (verdict == ChangeVerdict.UNCHANGED && after.frame().shownMs() < liftedMs + REACTION_MS) {
            after = settleAfter(ParkingMove.endedBy(liftedMs + REACTION_MS));
            verdict = verdict(before.frame(), after);
        }
        return new Reaction(after, verdict);
    }

    Observation observation(View view, Settled settled) {
        Calibration maps = rig.calibration();
        return new Observation(
                view,
                settled.frame(),
                maps.projection(),
                settled.moving(),
                settled.still(),
                maps.landmarks().carriage().isPresent(),
                Optional.empty());
    }

    /** Most screens are still already, so the wait for the frame that proves it is spent on reading. */
    private Settled settleAfter(ParkingMove parkingMove) {
        Frame first = frames.since(parkingMove.clearMs());
        return settle(first, parkingMove.parkedMs(), Optional.of(read(first)));
    }

    private Settled settle(Frame first, long parkedMs, Optional<View> ofFirst) {
        return rig.meters().time(CallStage.SETTLE, () -> awaitStill(first, parkedMs, ofFirst));
    }

    private Settled awaitStill(Frame first, long parkedMs, Optional<View> ofFirst) {
        Frame earlier = first;
        while (true) {
            Frame later = frames.since(Math.max(parkedMs, earlier.shownMs() + STILL_FOR_MS));
            ScreenChange change = changes(earlier, later);
            boolean still = change.isAtRest();
            boolean same = still && change.withoutCursors().isNone();
            if (same && earlier.equals(first) && ofFirst.isPresent()) {
                return new Settled(later, true, change.regions(), ofFirst);
            }
            // A slow reading ahead may have used the time up, and one comparison cannot tell moving from moved.
            boolean late = !earlier.equals(first) && later.shownMs() - first.shownMs() >= LONGEST_SETTLING_MS;
            if (still || late) {
                return new Settled(later, still, change.regions(), Optional.empty());
            }
            earlier = later;
        }
    }

    private ChangeVerdict verdict(Frame before, Settled after) {
        ScreenChange change = changes(before, after.frame()).withoutCursors();
        return ChangeVerdict.of(after.view().map(change::withoutClock).orElseGet(change::withoutClock));
    }

    private double highlightIn(ScreenBox part, Observation seen) {
        GlassProjection projection = seen.projection();
        return rig.vision()
                .judge(seen.frame(), CameraMesh.over(projection.display().part(part), projection.camera()))
                .getHighlightLevel();
    }

    private CameraMesh mesh() {
        return rig.calibration().screenMesh();
    }
}
