package io.physiclaw.agent.claude;

import io.physiclaw.agent.provider.ModelFailure;

/** An outside agent that runs its own loop, and may call the tools for one session. */
public interface ExternalEngine {
    enum Ending {
        /** The handler gave its last answer. */
        CLOSED,
        /** The model stopped calling tools before that. */
        FELL_SILENT,
        /** The listener said no. */
        STOPPED,
        OUT_OF_TIME
    }

    /**
     * Returns when the engine is gone and no call is running.
     *
     * @throws ModelFailure if the engine could not start, failed or was cancelled
     */
    Ending run(ClaudeAssignment assignment);

    /** From any thread. An interrupt of the running thread does the same. */
    void cancel();
}
