package io.physiclaw.orchestrator.control;

import io.physiclaw.orchestrator.aim.Hand;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.gesture.PhoneProfile;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.metrics.Meters;
import io.physiclaw.orchestrator.metrics.Stage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.Vision;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.View;
import java.lang.System.Logger;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Optional;

/** Looks at the screen for the length of one call. Times are the clock's, at the screen: it allows for the lag. */
final class Eye implements AutoCloseable {
    private static final Logger LOG = System.getLogger(Eye.class.getName());

    private static final long STILL_FOR_MS = 150;
    private static final long LONGEST_SETTLING_MS = 2500;

    /** How long an app may take to react before the verdict is that it did not. */
    private static final long REACTION_MS = 1200;

    /** A blinking cursor or a small spinner does not keep a screen from counting as still. */
    private static final double RESTLESS_FRACTION = 0.002;

    /** @param view of that frame, if it has been read already */
    record Settled(Frame frame, boolean still, List<ScreenBox> moving, Optional<View> view) {}

    record Reaction(Settled after, Verdict verdict) {}

    private final Vision vision;
    private final Meters meters;
    private final CalibrationStore calibrations;
    private final CalibratedFeed feed;

    Eye(Rig rig, CalibrationStore calibrations) {
        this.calibrations = calibrations;
        calibrations.require();
        vision = rig.vision();
        meters = rig.meters();
        vision.requireReady();
        feed = new CalibratedFeed(rig.camera().watch(), calibrations);
    }

    /** The first frame that shows the screen as it was at that time or later. */
    Frame frameSince(long clockMs) {
        return stampedFrom(clockMs + calibration().cameraLagMs());
    }

    /** The next frame to arrive. Its coming proves that the camera is alive. */
    Frame stampedFrom(long clockMs) {
        LOG.log(Level.DEBUG, () -> "Needs a frame stamped from " + clockMs);
        return feed.from(clockMs);
    }

    Settled settleSince(long clockMs) {
        return settle(frameSince(clockMs), Optional.empty());
    }

    Sight lookSince(long clockMs) {
        return read(settleReadingAhead(frameSince(clockMs)));
    }

    Reaction watchReaction(Hand.Touch touch, long clearSinceMs) {
        Settled after = settleReadingAhead(frameSince(clearSinceMs));
        if (!touch.vantage().equals(calibration().vantage())) {
            return new Reaction(after, Verdict.UNKNOWN);
        }
        Frame before = touch.before();
        Verdict verdict = verdict(before, after.frame());
        long reactedByStamp = touch.liftedMs() + REACTION_MS + calibration().cameraLagMs();
        if (verdict == Verdict.UNCHANGED && after.frame().clockMs() < reactedByStamp) {
            after = settleReadingAhead(stampedFrom(reactedByStamp));
            verdict = verdict(before, after.frame());
        }
        return new Reaction(after, verdict);
    }

    /** Empty if the frames cannot be compared. */
    Optional<List<ScreenBox>> changes(Frame before, Frame after) {
        return Optional.of(vision.compare(before, after, calibration().screenMesh()))
                .filter(Change::getComparable)
                .map(Eye::regionsOf);
    }

    /** The same since a view, which may have been taken before the phone or the camera was nudged. */
    Optional<List<ScreenBox>> changesSince(Sight view, Frame now) {
        Vantage vantage = calibration().vantage();
        return view.vantage().equals(vantage)
                ? changes(view.frame(), now)
                : Optional.of(regionsOf(view.vantage().compare(vision, view.frame(), vantage, now)));
    }

    View read(Frame frame) {
        return meters.time(Stage.READ, () -> vision.read(frame, calibration().screenMesh()));
    }

    Sight read(Settled settled) {
        return new Sight(
                settled.view().orElseGet(() -> read(settled.frame())),
                settled.frame(),
                calibration().vantage(),
                settled.moving(),
                settled.still(),
                calibration().landmarks().carriage().isPresent(),
                Optional.empty());
    }

    /** Most screens are still already, so the wait for the frame that proves it is spent on reading. */
    private Settled settleReadingAhead(Frame first) {
        return settle(first, Optional.of(read(first)));
    }

    private Settled settle(Frame first, Optional<View> ofFirst) {
        return meters.time(Stage.SETTLE, () -> awaitStill(first, ofFirst));
    }

    private Settled awaitStill(Frame first, Optional<View> ofFirst) {
        Frame earlier = first;
        while (true) {
            Frame later = stampedFrom(earlier.clockMs() + STILL_FOR_MS);
            Change change = vision.compare(earlier, later, calibration().screenMesh());
            boolean still = change.getComparable() && change.getChangedFraction() < RESTLESS_FRACTION;
            boolean same = still && regionsOf(change).stream().allMatch(Staleness::looksLikeCursor);
            if (same && earlier.equals(first) && ofFirst.isPresent()) {
                return new Settled(first, true, regionsOf(change), ofFirst);
            }
            // A slow reading ahead may have used the time up, and one comparison cannot tell moving from moved.
            boolean late = !earlier.equals(first) && later.clockMs() - first.clockMs() >= LONGEST_SETTLING_MS;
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

    private static List<ScreenBox> regionsOf(Change change) {
        return change.getRegionsList().stream().map(ScreenBox::of).toList();
    }

    /** It changes during a call that follows a nudge. */
    private Calibration calibration() {
        return calibrations.require();
    }

    @Override
    public void close() {
        feed.close();
    }
}
