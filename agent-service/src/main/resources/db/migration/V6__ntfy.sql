-- The last message that was taken from the owner's topic, or at first the time at which listening began.
CREATE TABLE ntfy_cursor (
    -- A digest, since the address is a secret.
    topic TEXT PRIMARY KEY,
    since TEXT NOT NULL
);
