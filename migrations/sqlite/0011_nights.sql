-- A night's tables and plays name it. Those of the wallet have NULL.
ALTER TABLE tables ADD COLUMN night_id TEXT;
ALTER TABLE plays ADD COLUMN night_id TEXT;
CREATE INDEX tables_by_night ON tables (night_id) WHERE night_id IS NOT NULL;
CREATE INDEX plays_by_night ON plays (night_id, player_id) WHERE night_id IS NOT NULL;

CREATE TABLE clubs (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    tagline    TEXT,
    felt       TEXT NOT NULL,
    -- Whether it is closed.
    approve    INTEGER NOT NULL,
    -- The number of its open season.
    season     INTEGER NOT NULL,
    -- The terms of the night that was planned last, as JSON.
    usual      TEXT,
    founder_id INTEGER NOT NULL REFERENCES players,
    -- So that a repeated command is answered with the club that it founded.
    command_id TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX clubs_by_founder ON clubs (founder_id);

CREATE TABLE club_members (
    club_id      TEXT NOT NULL REFERENCES clubs,
    player_id    INTEGER NOT NULL REFERENCES players,
    role         TEXT NOT NULL,
    -- A calendar program has no cookie, so it shows this. It opens nothing but the feed.
    calendar_key TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    PRIMARY KEY (club_id, player_id)
) STRICT;
CREATE INDEX clubs_by_member ON club_members (player_id);

CREATE TABLE club_seasons (
    club_id    TEXT NOT NULL REFERENCES clubs,
    number     INTEGER NOT NULL,
    name       TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    closed_at  INTEGER,
    PRIMARY KEY (club_id, number)
) STRICT;

-- The sums of a season's ended nights, so that a club's page reads none of them.
CREATE TABLE season_standings (
    club_id       TEXT NOT NULL REFERENCES clubs,
    season        INTEGER NOT NULL,
    player_id     INTEGER NOT NULL REFERENCES players,
    nights        INTEGER NOT NULL,
    net           INTEGER NOT NULL,
    net_bb_tenths INTEGER NOT NULL,
    PRIMARY KEY (club_id, season, player_id)
) STRICT;

CREATE TABLE nights (
    id         TEXT PRIMARY KEY,
    club_id    TEXT REFERENCES clubs,
    season     INTEGER,
    owner_id   INTEGER NOT NULL REFERENCES players,
    -- So that a repeated command is answered with the night that it planned.
    command_id TEXT,
    created_at INTEGER NOT NULL,
    version    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    game       TEXT NOT NULL,
    tier       TEXT NOT NULL,
    status     TEXT NOT NULL,
    starts_at  INTEGER,
    ended_at   INTEGER,
    weekly     INTEGER NOT NULL,
    headcount  INTEGER NOT NULL,
    winner_id  INTEGER REFERENCES players,
    winner_net INTEGER,
    -- The night's next deadline. A table that has news for it brings this forward.
    wake_at    INTEGER,
    format     INTEGER NOT NULL,
    state      TEXT NOT NULL,
    CHECK ((wake_at IS NOT NULL) = (status IN ('planned', 'running')))
) STRICT;
CREATE INDEX live_nights ON nights (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX nights_by_club ON nights (club_id, ended_at, id);
CREATE INDEX nights_by_owner ON nights (owner_id, created_at);

CREATE TABLE night_guests (
    night_id  TEXT NOT NULL REFERENCES nights,
    player_id INTEGER NOT NULL REFERENCES players,
    -- Counts arrivals and renamings, so that of two namesakes the later is the one who is numbered.
    named     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (night_id, player_id)
) STRICT;
CREATE INDEX nights_by_guest ON night_guests (player_id);

-- A night's chips are only here, and never in `accounts` or `ledger`.
CREATE TABLE night_ledger (
    id         INTEGER PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    night_id   TEXT NOT NULL REFERENCES nights,
    -- A closed table is deleted, so this is no reference.
    table_id   TEXT NOT NULL,
    -- NULL for the bots or the dealer.
    player_id  INTEGER REFERENCES players,
    -- What came to the table or, below zero, left it.
    amount     INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX night_ledger_by_night ON night_ledger (night_id, player_id);
CREATE INDEX night_ledger_by_table ON night_ledger (table_id);

-- Each table's biggest pot.
CREATE TABLE night_pots (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    hand_no  INTEGER NOT NULL,
    amount   INTEGER NOT NULL,
    winner   TEXT NOT NULL
) STRICT;

CREATE TABLE night_chat (
    night_id  TEXT NOT NULL REFERENCES nights,
    id        INTEGER NOT NULL,
    hand_no   INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    body      TEXT NOT NULL,
    said_at   INTEGER NOT NULL,
    PRIMARY KEY (night_id, id)
) STRICT;

-- Whether an ended night has been added to its season's `figures`.
ALTER TABLE nights ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX uncounted_nights ON nights (club_id, season, ended_at, id)
    WHERE counted = 0 AND status = 'ended';
