package io.physiclaw.agent.session;

import io.physiclaw.agent.journal.TurnRecord;

/** Whoever watches a session as it runs. */
@FunctionalInterface
public interface SessionListener {
    void turn(long session, TurnRecord turn);

    /** Why the next turn is late. */
    default void hindered(String reason) {}
}
