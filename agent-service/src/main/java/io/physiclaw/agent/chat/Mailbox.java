package io.physiclaw.agent.chat;

import io.physiclaw.agent.database.JsonColumn;
import io.physiclaw.agent.database.Queries;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.StatementContext;

/** Stores the state of the owner's thread across restarts: whether a poll is due, what was read, and what is to be sent. */
public final class Mailbox {
    private static final int LINES_KEPT = 60;

    /** @param tries the present one included */
    record Answer(long id, String text, int tries) {}

    private final Jdbi database;

    public Mailbox(Jdbi database) {
        this.database = database;
    }

    public void requestPoll() {
        database.useHandle(handle -> handle.execute("UPDATE mailbox SET alerts = alerts + 1"));
    }

    /** A job that says the same all night says it once. */
    public void post(String answer) {
        database.useTransaction(handle -> {
            if (!hasYetToSend(answer)) {
                AnswerSplitter.split(answer)
                        .forEach(part -> handle.execute("INSERT INTO unsent_answer (text) VALUES (?)", part));
            }
        });
    }

    public boolean hasYetToSend(String answer) {
        return Queries.texts(database, "SELECT text FROM unsent_answer WHERE tries = 0")
                .containsAll(AnswerSplitter.split(answer));
    }

    public boolean needsPoll() {
        return Queries.find(
                        database,
                        Boolean.class,
                        "SELECT alerts > looked OR EXISTS (SELECT * FROM unsent_answer) FROM mailbox")
                .orElseThrow();
    }

    /** A count that only grows. */
    public long alerts() {
        return Queries.find(database, Long.class, "SELECT alerts FROM mailbox").orElseThrow();
    }

    /** Empty if this thread was never read. */
    public Optional<List<BubbleLine>> seen(OwnerThread thread) {
        return Queries.find(database, String.class, "SELECT seen FROM mailbox WHERE thread = ?", thread.toString())
                .map(json -> List.of(JsonColumn.read(json, BubbleLine[].class)));
    }

    /**
     * Notes the lines as read, if and only if their consequence is stored too.
     *
     * @param alerts their count from before the poll
     */
    void markRead(OwnerThread thread, List<BubbleLine> lines, long alerts, Runnable consequence) {
        String json = JsonColumn.write(lines.subList(Math.max(0, lines.size() - LINES_KEPT), lines.size()));
        database.useTransaction(handle -> {
            handle.execute("UPDATE mailbox SET thread = ?, seen = ?, looked = ?", thread.toString(), json, alerts);
            consequence.run();
        });
    }

    /** The oldest. The try is counted before it is made, so a crash cannot hide it. */
    Optional<Answer> tryAnswer() {
        return database.inTransaction(handle -> handle.select(
                        "UPDATE unsent_answer SET tries = tries + 1 WHERE id = (SELECT min(id) FROM unsent_answer) RETURNING *")
                .map(Mailbox::answer)
                .findOne());
    }

    /** The one whose sending broke off, and may have got as far as Send. */
    Optional<Answer> interruptedAnswer() {
        return database.withHandle(handle -> handle.select("SELECT * FROM unsent_answer WHERE tries > 0")
                .map(Mailbox::answer)
                .findFirst());
    }

    void remove(Answer answer) {
        database.useHandle(handle -> handle.execute("DELETE FROM unsent_answer WHERE id = ?", answer.id()));
    }

    private static Answer answer(ResultSet row, StatementContext context) throws SQLException {
        return new Answer(row.getLong("id"), row.getString("text"), row.getInt("tries"));
    }
}
