-- Counts a player's showings in this game and tier, so the least is the longest unseen.
ALTER TABLE puzzles_shown ADD COLUMN turn INTEGER NOT NULL DEFAULT 0;

CREATE INDEX refills ON ledger (credit, created_at) WHERE reason = 'refill';

-- Changes to a wallet that its owner did not make, to tell them of.
CREATE TABLE wallet_changes (
    id         INTEGER PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players,
    -- Below zero if chips left the wallet.
    amount     INTEGER NOT NULL,
    cause      TEXT NOT NULL,
    note       TEXT,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX wallet_changes_by_player ON wallet_changes (player_id, id);

-- These reasons were written for admins alone, so they are not copied.
INSERT INTO wallet_changes (player_id, amount, cause, created_at)
SELECT player_id, CASE act WHEN 'give' THEN amount ELSE -amount END, 'adjustment', created_at
FROM admin_acts WHERE act IN ('give', 'take') ORDER BY id;

-- As `standings`, for each game and for what was won from other `people`.
CREATE TABLE board_standings (
    board     TEXT NOT NULL,
    since     INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    net       INTEGER NOT NULL,
    plays     INTEGER NOT NULL,
    PRIMARY KEY (board, since, player_id)
) STRICT, WITHOUT ROWID;

INSERT INTO board_standings (board, since, player_id, net, plays)
SELECT board, weekly * (created_at - (created_at + 259200000) % 604800000), player_id, SUM(net), COUNT(*)
FROM (
    SELECT game_type AS board, created_at, player_id, winnings - bet_amount AS net FROM plays
    UNION ALL
    SELECT 'people', created_at, player_id, winnings - bet_amount - house_win FROM plays
    WHERE table_id IS NOT NULL AND winnings - bet_amount <> house_win
) AS results, (SELECT 0 AS weekly UNION ALL SELECT 1) AS periods
GROUP BY 1, 2, 3;

-- The latest round move that each process wrote late: when it arrived, and when it was written.
CREATE TABLE backlogs (
    node       INTEGER PRIMARY KEY,
    arrived_at INTEGER NOT NULL,
    written_at INTEGER NOT NULL
) STRICT;
