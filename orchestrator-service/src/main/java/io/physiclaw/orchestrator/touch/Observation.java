package io.physiclaw.orchestrator.touch;

import io.physiclaw.common.Problem;
import io.physiclaw.orchestrator.calibration.GlassProjection;
import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The screen as the camera read it.
 *
 * @param moving the parts that were changing as it was taken
 * @param still whether the screen had settled
 * @param aimsByCamera whether the camera can confirm the stylus on this rig
 * @param trouble why the rig could not make sure of a clear, true view
 */
public record Observation(
        View view,
        Frame frame,
        GlassProjection projection,
        List<ScreenBox> moving,
        boolean still,
        boolean aimsByCamera,
        Optional<String> trouble) {
    Observation despite(Problem problem) {
        return new Observation(view, frame, projection, moving, still, aimsByCamera, Optional.of(problem.getMessage()));
    }

    Observation seenAgainIn(Frame later) {
        return new Observation(view, later, projection, moving, still, aimsByCamera, trouble);
    }

    /** Whatever makes the reading less sure, beside the picture's own flaws. */
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (!still) {
            caveats.add("The screen was still moving, so boxes may be out of date.");
        }
        if (view.getScreen().getSideways()) {
            caveats.add("The screen is sideways. Boxes and the directions of swipes go by the picture as it lies.");
        }
        if (!aimsByCamera) {
            caveats.add("The camera cannot confirm the stylus on this rig, so aim goes by the count of steps.");
        }
        trouble.ifPresent(why -> caveats.add("The view may be covered or out of line. " + why));
        return caveats;
    }
}
