-- In budget.currency, at the price that was set at the time. 0 if there was none.
ALTER TABLE spending ADD COLUMN cost REAL NOT NULL DEFAULT 0;

ALTER TABLE spent_in_all ADD COLUMN cost REAL NOT NULL DEFAULT 0;
CREATE TRIGGER add_cost AFTER INSERT ON spending
BEGIN
    UPDATE spent_in_all SET cost = cost + new.cost;
END;

-- The camera saw no change after it.
ALTER TABLE turn ADD COLUMN unchanged INTEGER NOT NULL DEFAULT 0;

-- A paused job keeps its next_time, and is not run at it.
ALTER TABLE job ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
ALTER TABLE job ADD COLUMN failures_in_a_row INTEGER NOT NULL DEFAULT 0;

-- A provider has asked not to be called for this model until then.
CREATE TABLE model_pause (
    model    TEXT PRIMARY KEY,
    until_ms INTEGER NOT NULL
);
