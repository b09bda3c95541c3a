package io.physiclaw.agent.journal;

import io.physiclaw.agent.database.JsonColumn;
import io.physiclaw.agent.provider.Usage;
import io.physiclaw.common.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Jdbi;

/** Stores every session and turn. An action is written here before it is sent, so a crash can hide none. */
public final class Journal {
    private static final String SPENT =
            "total(fresh_input) AS fresh_input, total(cached_input) AS cached_input, total(output) AS output, total(cost) AS cost";
    private static final String SESSIONS = """
        SELECT session.*, (SELECT count(*) FROM turn WHERE session_id = id) AS turns, %s
        FROM (SELECT * FROM session %%s) AS session LEFT JOIN spending ON spending.session_id = id
        GROUP BY id ORDER BY id
        """.formatted(SPENT);

    private final Jdbi database;
    private final Clock clock;

    public Journal(Jdbi database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    public long begin(String taskKey, TaskCause cause, String task) {
        return database.inTransaction(handle -> handle.select(
                        "INSERT INTO session (task_key, cause, task, started_ms) VALUES (?, ?, ?, ?) RETURNING id",
                        taskKey,
                        cause.name(),
                        task,
                        clock.millis())
                .mapTo(Long.class)
                .one());
    }

    public void recordCall(
            long session, int turn, String note, String tool, String argumentsJson, Optional<ResolvedAction> action) {
        database.useHandle(handle -> handle.execute(
                "INSERT INTO turn (session_id, number, note, tool, arguments, aim) VALUES (?, ?, ?, ?, ?, ?)",
                session,
                turn,
                note,
                tool,
                argumentsJson,
                action.map(JsonColumn::write).orElse(null)));
    }

    public TurnRecord recordResult(long session, int turn, String result, boolean failed, boolean unchanged) {
        database.useHandle(handle -> handle.execute(
                "UPDATE turn SET result = ?, failed = ?, unchanged = ? WHERE session_id = ? AND number = ?",
                result,
                failed,
                unchanged,
                session,
                turn));
        return turns(session, turn, turn).get(0);
    }

    public void end(long session, SessionEnding ending) {
        database.useHandle(handle -> handle.execute(
                "UPDATE session SET verdict = ?, recap = ?, manner = ?, approval_id = ? WHERE id = ?",
                ending.verdict().name(),
                ending.recap(),
                ending.manner().name(),
                ending.approvalId(),
                session));
    }

    /** The totals keep their share. A task that is still open keeps its sessions, which say what it must not redo. */
    public void discardOlderThan(Duration age) {
        database.useHandle(handle -> handle.execute(
                "DELETE FROM session WHERE started_ms < ? AND task_key NOT IN (SELECT task_key FROM run WHERE due_ms IS NOT NULL)",
                clock.millis() - age.toMillis()));
    }

    public SessionRecord get(long id) {
        return sessions("WHERE id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new Problem("There is no session %d, or it is no longer kept.".formatted(id)));
    }

    /** Oldest first, like every list here. */
    public List<SessionRecord> latest(int count) {
        return sessions("ORDER BY id DESC LIMIT ?", count);
    }

    public List<SessionRecord> ofTask(String taskKey) {
        return sessions("WHERE task_key = ?", taskKey);
    }

    public List<SessionRecord> unended() {
        return sessions("WHERE verdict IS NULL");
    }

    /** Those that no later task from the terminal has seen through, since the owner may be trying one again. */
    public List<SessionRecord> cutShortAtTerminal(Duration within) {
        return sessions("""
            WHERE cause = 'TERMINAL' AND manner = 'CUT_SHORT' AND started_ms > ? AND id > (
                SELECT coalesce(max(id), 0) FROM session WHERE cause = 'TERMINAL' AND verdict IN ('DONE', 'IDLE'))
            """, clock.millis() - within.toMillis());
    }

    public List<TurnRecord> turns(long session) {
        return turns(session, 1, Integer.MAX_VALUE);
    }

    public Usage spentInAll() {
        return database.withHandle(handle -> handle.select("SELECT * FROM spent_in_all")
                .map((row, context) -> usage(row))
                .one());
    }

    /** How many sessions have ended, by the name of their verdict. */
    public Map<String, Long> countVerdicts() {
        return database.withHandle(handle -> handle.select("SELECT verdict, sessions FROM ended_in_all")
                .map((row, context) -> Map.entry(row.getString(1), row.getLong(2)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private List<TurnRecord> turns(long session, int first, int last) {
        String query = """
            SELECT turn.*, %s FROM turn
            LEFT JOIN spending ON spending.session_id = turn.session_id AND spending.turn = number
            WHERE turn.session_id = ? AND number BETWEEN ? AND ? GROUP BY number ORDER BY number
            """.formatted(SPENT);
        return database.withHandle(handle -> handle.select(query, session, first, last)
                .map((row, context) -> turn(row))
                .list());
    }

    private List<SessionRecord> sessions(String choice, Object... values) {
        return database.withHandle(handle -> handle.select(SESSIONS.formatted(choice), values)
                .map((row, context) -> session(row))
                .list());
    }

    private static SessionRecord session(ResultSet row) throws SQLException {
        String verdict = row.getString("verdict");
        return new SessionRecord(
                row.getLong("id"),
                row.getString("task_key"),
                TaskCause.valueOf(row.getString("cause")),
                row.getString("task"),
                Instant.ofEpochMilli(row.getLong("started_ms")),
                verdict == null
                        ? Optional.empty()
                        : Optional.of(new SessionEnding(
                                SessionVerdict.valueOf(verdict),
                                row.getString("recap"),
                                SessionEnding.Manner.valueOf(row.getString("manner")),
                                row.getString("approval_id"))),
                row.getInt("turns"),
                usage(row));
    }

    private static TurnRecord turn(ResultSet row) throws SQLException {
        return new TurnRecord(
                row.getInt("number"),
                row.getString("note"),
                row.getString("tool"),
                row.getString("arguments"),
                Optional.ofNullable(row.getString("aim")).map(json -> JsonColumn.read(json, ResolvedAction.class)),
                Optional.ofNullable(row.getString("result")),
                row.getBoolean("failed"),
                row.getBoolean("unchanged"),
                usage(row));
    }

    private static Usage usage(ResultSet row) throws SQLException {
        return new Usage(
                row.getLong("fresh_input"), row.getLong("cached_input"), row.getLong("output"), row.getDouble("cost"));
    }
}
