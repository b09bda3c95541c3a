package io.physiclaw.orchestrator.tools.typing;

import io.physiclaw.orchestrator.session.StepRunner;
import io.physiclaw.orchestrator.touch.Observation;

/** Opens an app by the caption under its icon. */
@FunctionalInterface
public interface AppOpener {
    /**
     * @return the screen after the tap on the icon
     * @throws Problem if there is no such icon
     */
    Observation open(StepRunner runner, String caption);
}
