-- The first steps of a job's last successful run, as JSON. Its next run replays them.
CREATE TABLE routine (
    job_key TEXT PRIMARY KEY REFERENCES job (job_key) ON DELETE CASCADE,
    steps   TEXT NOT NULL
);
