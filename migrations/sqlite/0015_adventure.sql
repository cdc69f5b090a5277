-- What players ask of gogobee: `mischief`, `equipment` or `adventure`. Times are seconds.
CREATE TABLE orders (
    id         INTEGER PRIMARY KEY,
    guid       TEXT NOT NULL UNIQUE,
    player_id  INTEGER NOT NULL REFERENCES players,
    -- So that a repeated command is answered with the order that it made.
    command_id TEXT,
    kind       TEXT NOT NULL,
    localpart  TEXT NOT NULL,
    -- JSON, shaped by the kind.
    terms      TEXT NOT NULL,
    status     TEXT NOT NULL,
    detail     TEXT NOT NULL,
    -- Once gogobee may have seen it, only a verdict ends it.
    offered    INTEGER NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL
) STRICT;
CREATE INDEX orders_by_status ON orders (status, kind, id);
CREATE INDEX orders_by_player ON orders (player_id, kind, id);

-- Nothing recorded which of these had been offered, so all may have been.
INSERT INTO orders (guid, player_id, command_id, kind, localpart, terms, status, detail, offered,
    created_at, updated_at)
SELECT guid, player_id, command_id, 'mischief', buyer_username,
    json_object('target_token', target_token, 'target_name', target_name, 'tier', tier,
        'signed', json(CASE signed WHEN 0 THEN 'false' ELSE 'true' END)),
    status, detail, 1, created_at, updated_at
FROM mischief ORDER BY id;
DROP TABLE mischief;

-- Verdicts that went against how a request or an order had already ended.
CREATE TABLE contradictions (
    id          INTEGER PRIMARY KEY,
    guid        TEXT NOT NULL,
    player_id   INTEGER NOT NULL REFERENCES players,
    about       TEXT NOT NULL,
    stands      TEXT NOT NULL,
    verdict     TEXT NOT NULL,
    received_at INTEGER NOT NULL,
    UNIQUE (guid, verdict)
) STRICT;

CREATE TABLE runs (
    run_id     TEXT PRIMARY KEY,
    -- The edition of the last push that added to it. Those that have been still longest are dropped.
    edition    INTEGER NOT NULL,
    -- These four come from its `start` beat.
    token      TEXT,
    name       TEXT,
    zone       TEXT,
    started_at INTEGER,
    outcome    TEXT
) STRICT;
CREATE INDEX runs_by_edition ON runs (edition);

CREATE TABLE beats (
    run_id TEXT NOT NULL REFERENCES runs ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    beat   TEXT NOT NULL,
    PRIMARY KEY (run_id, seq)
) STRICT;
