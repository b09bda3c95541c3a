package io.physiclaw.agent.journal;

import java.util.Locale;

/** Why the agent was given a task. Runs that are due are taken in this order. */
public enum TaskCause {
    TERMINAL,
    NTFY,
    CHAT,
    HTTP,
    JOB;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
