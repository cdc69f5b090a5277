-- When an entry last touched the account. An idle wallet is cashed out.
ALTER TABLE accounts ADD COLUMN moved_at INTEGER NOT NULL DEFAULT 0;

-- The part of the play's result that counts towards `daily_house_win`.
ALTER TABLE plays ADD COLUMN house_win INTEGER NOT NULL DEFAULT 0;

-- A username belongs for good to the first OIDC subject that presented it.
CREATE TABLE identities (
    subject   TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL UNIQUE REFERENCES players
) STRICT;

CREATE TABLE escrow (
    id               INTEGER PRIMARY KEY,
    guid             TEXT NOT NULL UNIQUE,
    player_id        INTEGER NOT NULL REFERENCES players,
    matrix_user      TEXT NOT NULL,
    kind             TEXT NOT NULL,
    amount           INTEGER NOT NULL CHECK (amount > 0),
    state            TEXT NOT NULL,
    reason           TEXT,
    -- In cents.
    balance_after    INTEGER,
    -- The admin who gave the verdict, if gogobee did not.
    decided_by       INTEGER REFERENCES players,
    created_at       INTEGER NOT NULL,
    first_claimed_at INTEGER,
    -- For a claimed row, its latest claim.
    updated_at       INTEGER NOT NULL
) STRICT;
CREATE INDEX escrow_by_state ON escrow (state, id);
CREATE INDEX escrow_by_player ON escrow (player_id, id);

-- The latest of each thing that gogobee sends whole. One row keeps a large push's write short.
CREATE TABLE pushes (
    kind        TEXT PRIMARY KEY,
    edition     INTEGER NOT NULL,
    received_at INTEGER NOT NULL,
    body        BLOB NOT NULL
) STRICT;

-- In this table and the next, times are seconds, as gogobee has them.
CREATE TABLE dispatches (
    id          INTEGER PRIMARY KEY,
    guid        TEXT NOT NULL UNIQUE,
    occurred_at INTEGER NOT NULL,
    report      TEXT NOT NULL
) STRICT;
CREATE INDEX dispatches_by_time ON dispatches (occurred_at, id);

CREATE TABLE mischief (
    id             INTEGER PRIMARY KEY,
    guid           TEXT NOT NULL UNIQUE,
    player_id      INTEGER NOT NULL REFERENCES players,
    -- So that a repeated command is answered with the order that it made.
    command_id     TEXT,
    buyer_username TEXT NOT NULL,
    target_token   TEXT NOT NULL,
    target_name    TEXT NOT NULL,
    tier           TEXT NOT NULL,
    signed         INTEGER NOT NULL,
    status         TEXT NOT NULL,
    detail         TEXT NOT NULL,
    created_at     INTEGER NOT NULL,
    updated_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX mischief_by_status ON mischief (status, id);
CREATE INDEX mischief_by_player ON mischief (player_id, id);
