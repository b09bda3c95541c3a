-- Running totals, which outlast the sessions that retention deletes, and cost no scan.
CREATE TABLE spent_in_all AS
SELECT CAST(total(fresh_input) AS INTEGER)  AS fresh_input,
       CAST(total(cached_input) AS INTEGER) AS cached_input,
       CAST(total(output) AS INTEGER)       AS output
FROM spending;

CREATE TRIGGER add_spending AFTER INSERT ON spending
BEGIN
    UPDATE spent_in_all
    SET fresh_input  = fresh_input + new.fresh_input,
        cached_input = cached_input + new.cached_input,
        output       = output + new.output;
END;

CREATE TABLE ended_in_all (
    verdict  TEXT PRIMARY KEY,
    sessions INTEGER NOT NULL
);
INSERT INTO ended_in_all SELECT verdict, count(*) FROM session WHERE verdict IS NOT NULL GROUP BY verdict;

CREATE TRIGGER add_ending AFTER UPDATE OF verdict ON session WHEN old.verdict IS NULL
BEGIN
    INSERT INTO ended_in_all VALUES (new.verdict, 1) ON CONFLICT DO UPDATE SET sessions = sessions + 1;
END;

CREATE INDEX sessions_by_time ON session (started_ms);
CREATE INDEX unended_sessions ON session (id) WHERE verdict IS NULL;
CREATE INDEX ended_runs ON run (changed_ms) WHERE due_ms IS NULL;
