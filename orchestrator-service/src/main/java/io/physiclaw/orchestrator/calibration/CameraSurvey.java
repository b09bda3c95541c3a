package io.physiclaw.orchestrator.calibration;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.geometry.CameraMap;
import io.physiclaw.orchestrator.geometry.CameraMapFit;
import io.physiclaw.orchestrator.geometry.CameraMapFit.Sighting;
import io.physiclaw.orchestrator.geometry.FrameSize;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects sightings of the chart over several frames, each of which the carriage may partly hide. */
final class CameraSurvey {
    private final CalibrationSession session;

    private final List<Sighting> sightings = new ArrayList<>();
    private final Set<FrameSize> frameSizes = new HashSet<>();

    CameraSurvey(CalibrationSession session) {
        this.session = session;
    }

    /** Shows the chart, and returns how many of its corners are in sight. */
    int look(CalibrationChart chart) {
        CalibrationSession.ChartView view = session.lookAt(chart);
        frameSizes.add(view.frameSize());
        sightings.addAll(view.corners());
        return view.corners().size();
    }

    CameraMap map() {
        if (frameSizes.size() != 1) {
            throw new Problem(
                    "The camera's resolution changed: %s. Give it a USB port of its own.".formatted(frameSizes));
        }
        return CameraMapFit.of(sightings, frameSizes.iterator().next())
                .orElseThrow(
                        () -> new Problem("The camera saw too little of the pattern, or saw it move. Fix the camera"
                                + " and the phone firmly, focus the camera, and shade the screen from glare."));
    }
}
