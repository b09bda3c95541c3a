package io.physiclaw.orchestrator.control;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.landmark.Vantage;
import io.physiclaw.orchestrator.rig.Frame;
import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.stream.Stream;

/**
 * The screen as the camera read it.
 *
 * @param moving the parts that were changing as it was taken
 * @param caveats whatever makes the reading less sure
 */
public record Sight(View view, Frame frame, Vantage vantage, List<ScreenBox> moving, List<Caveat> caveats) {
    public enum Caveat {
        STILL_MOVING,
        MAY_BE_COVERED
    }

    Sight with(Caveat caveat) {
        return new Sight(
                view,
                frame,
                vantage,
                moving,
                Stream.concat(caveats.stream(), Stream.of(caveat)).toList());
    }
}
