package io.physiclaw.orchestrator.control;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.CalibrationStore;
import io.physiclaw.orchestrator.geometry.FrameSize;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.orchestrator.rig.FrameFeed;

/** The camera's frames, refused unless they have the size that the maps were made for. */
record CalibratedFeed(FrameFeed feed, CalibrationStore calibrations) implements AutoCloseable {
    Frame from(long clockMs) {
        Frame frame = feed.from(clockMs);
        FrameSize calibrated = calibrations.require().camera().frame();
        if (!frame.size().equals(calibrated)) {
            throw new Problem("The camera sends %s frames, but was calibrated at %s. Replug it, or else recalibrate. %s"
                    .formatted(frame.size(), calibrated, CalibrationStore.REMEDY));
        }
        return frame;
    }

    @Override
    public void close() {
        feed.close();
    }
}
