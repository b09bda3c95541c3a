package io.physiclaw.orchestrator.control;

import io.physiclaw.proto.vision.View;
import java.util.List;
import java.util.stream.Stream;

/** The screen as the camera read it, with anything that makes the reading less sure. */
public record Sight(View view, List<Caveat> caveats) {
    public enum Caveat {
        STILL_MOVING,
        MAY_BE_COVERED
    }

    Sight with(Caveat caveat) {
        return new Sight(
                view, Stream.concat(caveats.stream(), Stream.of(caveat)).toList());
    }
}
