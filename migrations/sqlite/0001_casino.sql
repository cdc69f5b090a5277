-- Times are milliseconds since the Unix epoch, and flags are 0 or 1.

CREATE TABLE meta (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    username      TEXT,
    -- Whether the operator or an identity provider stands behind the username.
    vouched       INTEGER NOT NULL,
    password_hash TEXT,
    -- The server's seed for the player's next round. They are shown its hash.
    next_seed     BLOB NOT NULL,
    created_at    INTEGER NOT NULL,
    UNIQUE (username, vouched)
) STRICT;

-- Sign-in cookies and personal tokens, by the SHA-256 of the secret.
CREATE TABLE credentials (
    hash       BLOB PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players,
    kind       TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    expires_at INTEGER
) STRICT;
CREATE INDEX credentials_by_expiry ON credentials (expires_at) WHERE expires_at IS NOT NULL;

CREATE TABLE accounts (
    id      TEXT PRIMARY KEY,
    balance INTEGER NOT NULL,
    CHECK (balance >= 0 OR id IN ('house', 'outside'))
) STRICT;

-- One row is both halves of an entry: `amount` leaves `debit` and reaches `credit`.
CREATE TABLE ledger (
    id         INTEGER PRIMARY KEY,
    key        TEXT NOT NULL UNIQUE,
    debit      TEXT NOT NULL REFERENCES accounts,
    credit     TEXT NOT NULL REFERENCES accounts,
    amount     INTEGER NOT NULL CHECK (amount > 0),
    reason     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;
CREATE TRIGGER ledger_is_never_erased BEFORE DELETE ON ledger
BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END;

CREATE TABLE tables (
    id             TEXT PRIMARY KEY,
    game           TEXT NOT NULL,
    tier           TEXT NOT NULL,
    name           TEXT,
    private        INTEGER NOT NULL,
    seats          INTEGER NOT NULL,
    created_at     INTEGER NOT NULL,
    version        INTEGER NOT NULL,
    status         TEXT NOT NULL,
    phase          TEXT NOT NULL,
    humans         INTEGER NOT NULL,
    host_name      TEXT NOT NULL,
    active_at      INTEGER NOT NULL,
    -- The table's next deadline of any kind.
    wake_at        INTEGER,
    -- Set at start-up: no deadline in `state` counts as earlier than this.
    grace_until    INTEGER,
    impound_reason TEXT,
    format         INTEGER NOT NULL,
    state          BLOB NOT NULL,
    CHECK ((wake_at IS NOT NULL) = (status IN ('open', 'playing')))
) STRICT;
CREATE INDEX live_tables ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX joinable_tables ON tables (game, active_at DESC, id)
    WHERE status IN ('open', 'playing') AND private = 0 AND humans < seats;
CREATE INDEX full_tables ON tables (created_at DESC, id)
    WHERE status IN ('open', 'playing') AND private = 0 AND humans >= seats;

-- The primary key is what keeps a player to one game at a time. A round has no table or seat.
CREATE TABLE seats (
    player_id  INTEGER PRIMARY KEY REFERENCES players,
    table_id   TEXT REFERENCES tables,
    seat       INTEGER,
    -- What the player is paid if the table is impounded.
    checkpoint INTEGER NOT NULL CHECK (checkpoint >= 0),
    UNIQUE (table_id, seat)
) STRICT;

-- Each recent step's events, hidden cards included, for other processes and for polling.
-- A change to a wallet away from any table is a step with no table.
CREATE TABLE steps (
    id          INTEGER PRIMARY KEY,
    table_id    TEXT,
    version     INTEGER,
    -- The `created_at` of the table's step before this one.
    previous_at INTEGER,
    -- Whose command it was, or NULL for the clock's.
    player_id   INTEGER,
    node        INTEGER NOT NULL,
    format      INTEGER NOT NULL,
    script      BLOB NOT NULL,
    created_at  INTEGER NOT NULL
) STRICT;
CREATE INDEX steps_by_time ON steps (created_at);

-- Each hand's seed and moves, as JSON, for disputes. No route serves them.
CREATE TABLE hands (
    table_id   TEXT NOT NULL REFERENCES tables,
    hand_no    INTEGER NOT NULL,
    record     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, hand_no)
) STRICT;

CREATE TABLE plays (
    id            INTEGER PRIMARY KEY,
    player_id     INTEGER NOT NULL REFERENCES players,
    game_type     TEXT NOT NULL,
    table_id      TEXT REFERENCES tables,
    hand_no       INTEGER,
    bet_amount    INTEGER NOT NULL,
    winnings      INTEGER NOT NULL,
    rake          INTEGER NOT NULL,
    -- The player's wallet and stack together.
    balance_after INTEGER NOT NULL,
    outcome       TEXT NOT NULL,
    details       TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    UNIQUE (table_id, hand_no, player_id)
) STRICT;
CREATE INDEX plays_by_player ON plays (player_id, created_at);

CREATE TABLE chat (
    table_id  TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    id        INTEGER NOT NULL,
    hand_no   INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    name      TEXT NOT NULL,
    body      TEXT NOT NULL,
    said_at   INTEGER NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT;

-- The first outcome of each write that carried an id.
CREATE TABLE receipts (
    id          INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL,
    command_id  TEXT NOT NULL,
    fingerprint BLOB NOT NULL,
    -- The error as JSON, or NULL if the command succeeded.
    refusal     TEXT,
    created_at  INTEGER NOT NULL,
    UNIQUE (player_id, command_id)
) STRICT;
