package io.physiclaw.orchestrator.control;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.Calibration;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.control.Sight.Caveat;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameFeed;
import io.physiclaw.orchestrator.rig.Rig;
import io.physiclaw.orchestrator.rig.Vision;
import io.physiclaw.proto.vision.Change;
import io.physiclaw.proto.vision.Mesh;
import java.util.List;

/** Looks at the screen for the length of one call. Times are the clock's, at the screen: it allows for the lag. */
final class Eye implements AutoCloseable {
    private static final long STILL_FOR_MS = 150;
    private static final long LONGEST_SETTLING_MS = 2500;

    /** How long an app may take to react before the verdict is that it did not. */
    private static final long REACTION_MS = 1200;

    /** A blinking cursor or a small spinner does not keep a screen from counting as still. */
    private static final double RESTLESS_FRACTION = 0.002;

    /** The clock and the signal bars change by themselves. */
    private static final double STATUS_BAR_BOTTOM = 0.06;

    private record Settled(Frame frame, boolean still) {}

    private final Vision vision;
    private final Calibration calibration;
    private final Mesh screen;
    private final FrameFeed feed;

    Eye(Rig rig, Calibration calibration) {
        this.calibration = calibration;
        vision = rig.vision();
        vision.requireReady();
        screen = calibration.screenMesh();
        feed = rig.camera().watch();
    }

    /** The first frame that shows the screen as it was at that time or later. */
    Frame frameSince(long clockMs) {
        return stampedFrom(clockMs + calibration.cameraLagMs());
    }

    /** The next frame to arrive. Its coming proves that the camera is alive. */
    Frame stampedFrom(long clockMs) {
        Frame frame = feed.from(clockMs);
        FrameSize calibrated = calibration.camera().frame();
        if (!frame.size().equals(calibrated)) {
            throw new Problem("The camera sends %s frames, but was calibrated at %s. Replug it, or else recalibrate. %s"
                    .formatted(frame.size(), calibrated, CalibrationStore.REMEDY));
        }
        return frame;
    }

    Sight look(long clearSinceMs) {
        return read(settle(frameSince(clearSinceMs)));
    }

    Aftermath.Seen lookAfterTouch(Frame before, long liftedMs, long clearSinceMs) {
        Settled after = settle(frameSince(clearSinceMs));
        Verdict verdict = verdict(before, after.frame());
        long reactedByStamp = liftedMs + REACTION_MS + calibration.cameraLagMs();
        if (verdict == Verdict.UNCHANGED && after.frame().clockMs() < reactedByStamp) {
            after = settle(stampedFrom(reactedByStamp));
            verdict = verdict(before, after.frame());
        }
        return new Aftermath.Seen(verdict, read(after));
    }

    private Settled settle(Frame first) {
        Frame earlier = first;
        while (true) {
            Frame later = stampedFrom(earlier.clockMs() + STILL_FOR_MS);
            Change change = vision.compare(earlier, later, screen);
            boolean still = change.getComparable() && change.getChangedFraction() < RESTLESS_FRACTION;
            if (still || later.clockMs() - first.clockMs() >= LONGEST_SETTLING_MS) {
                return new Settled(later, still);
            }
            earlier = later;
        }
    }

    private Verdict verdict(Frame before, Frame after) {
        Change change = vision.compare(before, after, screen);
        if (!change.getComparable()) {
            return Verdict.UNKNOWN;
        }
        return change.getRegionsList().stream().anyMatch(region -> region.getBottom() > STATUS_BAR_BOTTOM)
                ? Verdict.CHANGED
                : Verdict.UNCHANGED;
    }

    private Sight read(Settled settled) {
        return new Sight(
                vision.read(settled.frame(), screen), settled.still() ? List.of() : List.of(Caveat.STILL_MOVING));
    }

    @Override
    public void close() {
        feed.close();
    }
}
