package io.physiclaw.agent.routine;

import io.physiclaw.agent.screen.ScreenContents;
import io.physiclaw.proto.vision.View;

/**
 * One call of a routine, with the screen that it was made on.
 *
 * @param onAnyScreen it opens the routine's first app by its name, whatever the phone shows
 */
public record RoutineStep(String note, String tool, String argumentsJson, ScreenContents screen, boolean onAnyScreen) {
    public boolean fits(View view) {
        return onAnyScreen || (view.getQuality().getFlawsCount() == 0 && screen.isSameAs(ScreenContents.of(view)));
    }
}
