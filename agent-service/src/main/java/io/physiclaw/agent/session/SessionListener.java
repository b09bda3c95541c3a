package io.physiclaw.agent.session;

import io.physiclaw.agent.journal.TurnRecord;

/** Receives a session's progress as it runs. */
@FunctionalInterface
public interface SessionListener {
    void turn(long session, TurnRecord turn);

    /** Why the next turn is late. */
    default void delayed(String reason) {}
}
