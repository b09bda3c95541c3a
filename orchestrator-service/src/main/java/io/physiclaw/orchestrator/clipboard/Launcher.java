package io.physiclaw.orchestrator.clipboard;

import io.physiclaw.orchestrator.chore.Chore;
import io.physiclaw.orchestrator.view.Observation;

/** Opens an app by the caption under its icon. */
@FunctionalInterface
public interface Launcher {
    /**
     * @return the screen after the tap on the icon
     * @throws Problem if there is no such icon
     */
    Observation open(Chore chore, String caption);
}
