-- Each player's latest round. While it runs they also have a row in `seats`, with no table.
CREATE TABLE rounds (
    player_id INTEGER PRIMARY KEY REFERENCES players,
    game      TEXT NOT NULL,
    decision  INTEGER NOT NULL,
    -- What the player is given back if the state will not load.
    stake     INTEGER NOT NULL,
    -- The round's next deadline, or NULL once it is over.
    wake_at   INTEGER,
    format    INTEGER NOT NULL,
    state     BLOB NOT NULL
) STRICT;
CREATE INDEX running_rounds ON rounds (wake_at) WHERE wake_at IS NOT NULL;

-- Crash. The newest flight is the one that takes bets or is climbing.
CREATE TABLE flights (
    number       INTEGER PRIMARY KEY,
    phase        TEXT NOT NULL,
    seed         BLOB NOT NULL,
    client_seed  TEXT NOT NULL,
    takes_off_at INTEGER,
    -- In hundredths.
    bust         INTEGER,
    seen_at      INTEGER NOT NULL
) STRICT;

CREATE TABLE riders (
    id          INTEGER PRIMARY KEY,
    flight      INTEGER NOT NULL REFERENCES flights,
    player_id   INTEGER NOT NULL REFERENCES players,
    name        TEXT NOT NULL,
    bet         INTEGER NOT NULL,
    client_seed TEXT NOT NULL,
    cashed_at   INTEGER,
    UNIQUE (flight, player_id)
) STRICT;
