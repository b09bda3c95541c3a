package io.physiclaw.agent.journal;

import java.util.Locale;

/** What gave the agent a task, in the order in which due runs are taken. */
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
