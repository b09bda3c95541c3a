package io.physiclaw.agent.journal;

public enum SessionVerdict {
    DONE,
    WAIT,
    FAIL,
    IDLE
}
