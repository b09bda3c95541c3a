package io.physiclaw.orchestrator.view;

import io.physiclaw.orchestrator.aim.CalibratedRig;
import io.physiclaw.orchestrator.aim.ClearView;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.metrics.Stage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Frames;
import io.physiclaw.orchestrator.rig.Meshes;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Mesh;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Reads and compares the screen in the camera's frames. It moves nothing. */
public record ScreenObserver(CalibratedRig rig, Frames frames) {
    private static final long STILL_FOR_MS = 150;
    private static final long LONGEST_SETTLING_MS = 2500;
    /** How long an app may take to react before the verdict is that it did not. */
    private static final long REACTION_MS = 1200;
    /** A blinking cursor or a small spinner does not keep a screen from counting as still. */
    private static final double RESTLESS_FRACTION = 0.002;

    /** Also above any keyboard. */
    private static final List<ScreenBox> BESIDE_ANY_DIALOG =
            List.of(new ScreenBox(0, PhoneProfile.STATUS_BAR_SHARE, 1, 0.15), new ScreenBox(0, 0.15, 0.07, 0.5));

    private static final double DIMMED_SHARE = 0.85;
    /** Of 255. The highlights of a darker screen are mostly reflections. */
    private static final double DIMMEST_TELLING_LEVEL = 60;

    /** @param view of that frame, if it has been read already */
    public record Settled(Frame frame, boolean still, List<ScreenBox> moving, Optional<View> view) {}

    public record Reaction(Settled after, Verdict verdict) {}

    /** Waits, with a deadline, for the screen to come to rest. */
    public Settled settle(Frame first) {
        return settle(first, Optional.empty());
    }

    public View read(Frame frame) {
        return rig.meters().time(Stage.READ, () -> rig.vision().read(frame, mesh()));
    }

    public Observation read(Settled settled) {
        return observation(settled.view().orElseGet(() -> read(settled.frame())), settled);
    }

    /** Empty if the frames cannot be compared. */
    public Optional<List<ScreenBox>> changes(Frame before, Frame after) {
        return Optional.of(rig.vision().compare(before, after, mesh()))
                .filter(Change::getComparable)
                .map(ScreenObserver::regionsOf);
    }

    /** The same since a view, which may have been taken before the phone or the camera was nudged. */
    public Optional<List<ScreenBox>> changesSince(Observation view, Frame now) {
        Vantage vantage = rig.calibration().vantage();
        return view.vantage().equals(vantage)
                ? changes(view.frame(), now)
                : Optional.of(regionsOf(view.vantage().compare(rig.vision(), view.frame(), vantage, now)));
    }

    /** Whether the screen under a target is still what the view showed. */
    public Verdict verdictUnder(ScreenBox target, Observation view, Frame now) {
        Verdict verdict = changesSince(view, now)
                .map(changed -> Staleness.spoils(target, changed, view.moving()) ? Verdict.CHANGED : Verdict.UNCHANGED)
                .orElse(Verdict.UNKNOWN);
        return verdict == Verdict.CHANGED && !showsPhoneInPlace(view) ? Verdict.UNKNOWN : verdict;
    }

    /** In a dark room, a view may have been taken during a nudge that the camera could not make out. */
    private boolean showsPhoneInPlace(Observation view) {
        return !view.vantage().equals(rig.calibration().vantage())
                || rig.locator()
                        .phone()
                        .map(phone -> phone.isInPlace(view.frame()))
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
        return read(settleSince(clockMs));
    }

    Reaction watchReaction(ClearView before, long liftedMs, long clearSinceMs) {
        Settled after = settleSince(clearSinceMs);
        if (!before.maps().vantage().equals(rig.calibration().vantage())) {
            return new Reaction(after, Verdict.UNKNOWN);
        }
        Verdict verdict = verdict(before.frame(), after.frame());
        if (verdict == Verdict.UNCHANGED && after.frame().shownMs() < liftedMs + REACTION_MS) {
            after = settleSince(liftedMs + REACTION_MS);
            verdict = verdict(before.frame(), after.frame());
        }
        return new Reaction(after, verdict);
    }

    Observation observation(View view, Settled settled) {
        Calibration maps = rig.calibration();
        return new Observation(
                view,
                settled.frame(),
                maps.vantage(),
                settled.moving(),
                settled.still(),
                maps.landmarks().carriage().isPresent(),
                Optional.empty());
    }

    /** Most screens are still already, so the wait for the frame that proves it is spent on reading. */
    private Settled settleSince(long clockMs) {
        Frame first = frames.since(clockMs);
        return settle(first, Optional.of(read(first)));
    }

    private Settled settle(Frame first, Optional<View> ofFirst) {
        return rig.meters().time(Stage.SETTLE, () -> awaitStill(first, ofFirst));
    }

    private Settled awaitStill(Frame first, Optional<View> ofFirst) {
        Frame earlier = first;
        while (true) {
            Frame later = frames.since(earlier.shownMs() + STILL_FOR_MS);
            Change change = rig.vision().compare(earlier, later, mesh());
            boolean still = change.getComparable() && change.getChangedFraction() < RESTLESS_FRACTION;
            boolean same = still && regionsOf(change).stream().allMatch(Staleness::looksLikeCursor);
            if (same && earlier.equals(first) && ofFirst.isPresent()) {
                return new Settled(first, true, regionsOf(change), ofFirst);
            }
            // A slow reading ahead may have used the time up, and one comparison cannot tell moving from moved.
            boolean late = !earlier.equals(first) && later.shownMs() - first.shownMs() >= LONGEST_SETTLING_MS;
            if (still || late) {
                return new Settled(later, still, regionsOf(change), Optional.empty());
            }
            earlier = later;
        }
    }

    private Verdict verdict(Frame before, Frame after) {
        return changes(before, after)
                .map(regions -> regions.stream()
                                .anyMatch(region -> region.bottom() > PhoneProfile.STATUS_BAR_SHARE
                                        && !Staleness.looksLikeCursor(region))
                        ? Verdict.CHANGED
                        : Verdict.UNCHANGED)
                .orElse(Verdict.UNKNOWN);
    }

    private double highlightIn(ScreenBox part, Observation view) {
        Vantage vantage = view.vantage();
        return rig.vision()
                .judge(view.frame(), Meshes.over(vantage.display().part(part), vantage.camera()))
                .getHighlightLevel();
    }

    private Mesh mesh() {
        return rig.calibration().screenMesh();
    }

    private static List<ScreenBox> regionsOf(Change change) {
        return change.getRegionsList().stream().map(ScreenBox::of).toList();
    }
}
