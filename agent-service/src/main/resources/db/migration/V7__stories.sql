-- Runs used to be deleted sooner than their sessions. Each task's story begins with its run, so those get theirs back.
INSERT INTO run (task_key, cause, author, task, state, asked_ms, sessions, recap, changed_ms)
SELECT task_key, cause, 'OWNER', task,
       CASE WHEN verdict IN ('DONE', 'IDLE') THEN 'DONE' WHEN manner = 'STOPPED' THEN 'CANCELLED' ELSE 'FAILED' END,
       first_ms, count, recap, started_ms
FROM session
JOIN (SELECT max(id) AS id, min(started_ms) AS first_ms, count(*) AS count FROM session GROUP BY task_key) USING (id)
WHERE task_key NOT IN (SELECT task_key FROM run);

CREATE INDEX runs_by_time ON run (asked_ms);
CREATE INDEX runs_by_job_id ON run (job_id, asked_ms);

-- Tasks that have ended, until the orchestrator has withdrawn what they asked to pay.
CREATE TABLE withdrawal (
    task_key TEXT PRIMARY KEY
);
INSERT INTO withdrawal
SELECT DISTINCT task_key FROM session JOIN run USING (task_key) WHERE approval_id != '' AND state = 'CANCELLED';

CREATE TRIGGER add_withdrawal AFTER UPDATE OF due_ms ON run
WHEN old.due_ms IS NOT NULL AND new.due_ms IS NULL AND new.sessions > 0
BEGIN
    INSERT OR IGNORE INTO withdrawal VALUES (new.task_key);
END;
