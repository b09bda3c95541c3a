package io.physiclaw.agent.session;

import io.physiclaw.agent.provider.ModelFailure;
import io.physiclaw.common.settings.ModelName;
import java.time.Instant;

/** Runs a model's loop for one session. */
public interface ModelDriver {
    /**
     * @param instructions the same for the whole session
     * @param briefing the task, and what is known about it
     */
    record Brief(String instructions, String briefing, Instant deadline) {}

    ModelName name();

    /**
     * Returns once the session has ended.
     *
     * @throws ModelFailure if the model failed first
     */
    void drive(Brief brief, ToolDispatcher dispatcher, SessionLog log, SessionTerminator terminator);
}
