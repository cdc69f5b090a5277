ALTER TABLE players ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- What a player calls their token.
ALTER TABLE credentials ADD COLUMN name TEXT;
-- A cookie that was given for a token ends with it.
ALTER TABLE credentials ADD COLUMN given_for BLOB REFERENCES credentials ON DELETE CASCADE;
CREATE INDEX credentials_by_player ON credentials (player_id);
CREATE INDEX credentials_by_origin ON credentials (given_for) WHERE given_for IS NOT NULL;

CREATE INDEX plays_by_time ON plays (created_at);
CREATE INDEX impounded_tables ON tables (id) WHERE status = 'impounded';

-- Each is written in the transaction of the act itself.
CREATE TABLE admin_acts (
    id         INTEGER PRIMARY KEY,
    admin_id   INTEGER NOT NULL REFERENCES players,
    act        TEXT NOT NULL,
    -- A closed table is deleted, so this is no reference.
    table_id   TEXT,
    player_id  INTEGER REFERENCES players,
    amount     INTEGER,
    -- The admin's reason, or the guid of the request that they decided.
    note       TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX admin_acts_by_player ON admin_acts (player_id, id);
