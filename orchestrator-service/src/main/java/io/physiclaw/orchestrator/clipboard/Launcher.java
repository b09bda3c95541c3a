package io.physiclaw.orchestrator.clipboard;

import io.physiclaw.orchestrator.control.PhoneSession;
import io.physiclaw.orchestrator.touch.TouchResult;
import io.physiclaw.orchestrator.view.Observation;

/** Opens an app by the caption under its icon. */
@FunctionalInterface
public interface Launcher {
    /**
     * Call it just after going Home.
     *
     * @param goingHome what that did
     * @return the screen after the tap on the icon
     * @throws Problem if there is no such icon
     */
    Observation open(PhoneSession session, String caption, TouchResult goingHome);
}
