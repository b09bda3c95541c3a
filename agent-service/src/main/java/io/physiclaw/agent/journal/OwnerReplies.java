package io.physiclaw.agent.journal;

import io.physiclaw.agent.database.Queries;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;

/** Stores the owner's replies to waiting sessions: decisions on payments, and answers to questions. */
public final class OwnerReplies {
    private final Jdbi database;

    public OwnerReplies(Jdbi database) {
        this.database = database;
    }

    /** False if the decision was already known. */
    public boolean decide(String approvalId, boolean approved) {
        return database.withHandle(
                        handle -> handle.execute("INSERT OR IGNORE INTO decision VALUES (?, ?)", approvalId, approved))
                == 1;
    }

    /** Empty if the owner has not decided. */
    public Optional<Boolean> approved(String approvalId) {
        return Queries.find(database, Boolean.class, "SELECT approved FROM decision WHERE approval_id = ?", approvalId);
    }

    public void reply(long session, String text) {
        database.useHandle(handle -> handle.execute("INSERT INTO owner_reply VALUES (?, ?)", session, text));
    }

    public Optional<String> replyTo(long session) {
        return Queries.find(database, String.class, "SELECT text FROM owner_reply WHERE session_id = ?", session);
    }
}
