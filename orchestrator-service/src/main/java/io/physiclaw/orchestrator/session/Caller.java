package io.physiclaw.orchestrator.session;

import io.physiclaw.orchestrator.touch.TouchGate;

/** Whoever makes a call. Callers of one name share their last view. */
public record Caller(String name, TouchGate gate) {
    /** The name of all who have neither a name nor a session, so that one cannot be told from another. */
    public static final String SHARED = "shared";

    public boolean isShared() {
        return name.equals(SHARED);
    }
}
