package io.physiclaw.orchestrator.touch;

import io.physiclaw.orchestrator.geometry.ScreenBox;
import io.physiclaw.orchestrator.geometry.ScreenPoint;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a touch is meant to land on.
 *
 * @param views those that it was chosen by; the screen under it must still be as each of them showed it
 * @param viewLost the caller may have chosen it in a view that a restart made the server forget
 */
public record TouchTarget(ScreenBox box, List<Observation> views, boolean viewLost) {
    public static TouchTarget seenIn(Observation observation, ScreenBox box) {
        return new TouchTarget(box, List.of(observation), false);
    }

    public static TouchTarget seenIn(Observation observation, ScreenPoint point) {
        return seenIn(observation, ScreenBox.at(point));
    }

    /** A place that no view chose, such as where the phone's Home gesture starts. */
    public static TouchTarget unseen(ScreenBox box) {
        return new TouchTarget(box, List.of(), false);
    }

    public TouchTarget alsoSeenIn(Observation observation) {
        return new TouchTarget(
                box, Stream.concat(Stream.of(observation), views.stream()).toList(), viewLost);
    }
}
