-- A tournament's tables, and the hands played at them, name it. An entry's result is a play of the
-- wallet, with no table.
ALTER TABLE tables ADD COLUMN tournament_id TEXT;
ALTER TABLE plays ADD COLUMN tournament_id TEXT;
CREATE INDEX tables_by_tournament ON tables (tournament_id) WHERE tournament_id IS NOT NULL;

ALTER TABLE season_standings ADD COLUMN tournaments INTEGER NOT NULL DEFAULT 0;
ALTER TABLE season_standings ADD COLUMN points INTEGER NOT NULL DEFAULT 0;

CREATE TABLE tournaments (
    id                TEXT PRIMARY KEY,
    club_id           TEXT REFERENCES clubs,
    owner_id          INTEGER NOT NULL REFERENCES players,
    -- So that a repeated command is answered with the tournament that it planned.
    command_id        TEXT,
    created_at        INTEGER NOT NULL,
    name              TEXT NOT NULL,
    private           INTEGER NOT NULL,
    game              TEXT NOT NULL,
    buyin             INTEGER NOT NULL,
    own_chips         INTEGER NOT NULL,
    entrants          INTEGER,
    version           INTEGER NOT NULL,
    status            TEXT NOT NULL,
    starts_at         INTEGER,
    ended_at          INTEGER,
    entry_count       INTEGER NOT NULL,
    players_left      INTEGER NOT NULL,
    level             INTEGER NOT NULL,
    registration_open INTEGER NOT NULL,
    prize_pool        INTEGER NOT NULL,
    winner            TEXT,
    -- Its next deadline.
    wake_at           INTEGER,
    -- While its clock runs: when a server was last known to be up. A gap is downtime.
    ticked_at         INTEGER,
    format            INTEGER NOT NULL,
    state             TEXT NOT NULL,
    director_format   INTEGER NOT NULL,
    director          BLOB NOT NULL,
    CHECK ((wake_at IS NOT NULL) = (status IN ('registering', 'running')))
) STRICT;
CREATE INDEX live_tournaments ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX past_tournaments ON tournaments (ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tournaments_by_club ON tournaments (club_id, ended_at);
CREATE INDEX tournaments_by_owner ON tournaments (owner_id, created_at);

-- One row for a person, however many entries they have had.
CREATE TABLE tournament_players (
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    player_id     INTEGER NOT NULL REFERENCES players,
    -- Their name there, and what is left of it for comparing.
    name          TEXT NOT NULL,
    likeness      TEXT NOT NULL,
    -- Whether they have an entry in play.
    playing       INTEGER NOT NULL,
    -- Their wallet's buy-ins that have no result yet.
    staked        INTEGER NOT NULL,
    -- They were in another game when they were given a chair, and take it once they are free.
    called        INTEGER NOT NULL,
    -- Their account has a new name, which the tournament has yet to take up.
    renamed       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, player_id)
) STRICT;
CREATE INDEX tournaments_by_player ON tournament_players (player_id);
CREATE INDEX tournament_errands ON tournament_players (tournament_id) WHERE called + renamed > 0;

-- What tables have to tell a director. A step writes one, and the director deletes it as it acts.
CREATE TABLE tournament_reports (
    id            INTEGER PRIMARY KEY,
    tournament_id TEXT NOT NULL,
    table_id      TEXT NOT NULL,
    format        INTEGER NOT NULL,
    report        BLOB NOT NULL
) STRICT;

-- Tournament chips are only counted here, and never in `accounts` or `ledger`.
CREATE TABLE tournament_chips (
    table_id TEXT PRIMARY KEY REFERENCES tables,
    balance  INTEGER NOT NULL
) STRICT;

CREATE TABLE tournament_chat (
    tournament_id TEXT NOT NULL REFERENCES tournaments,
    id            INTEGER NOT NULL,
    hand_no       INTEGER NOT NULL,
    player_id     INTEGER NOT NULL REFERENCES players,
    name          TEXT NOT NULL,
    body          TEXT NOT NULL,
    said_at       INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, id)
) STRICT;
