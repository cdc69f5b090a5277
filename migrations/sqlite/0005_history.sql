-- A bit for each seat that chose to show its cards after the hand.
ALTER TABLE hands ADD COLUMN shown INTEGER NOT NULL DEFAULT 0;

-- The sums of the ledger's entries between one wallet and one table.
CREATE TABLE buy_ins (
    table_id   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id  INTEGER NOT NULL REFERENCES players,
    bought_in  INTEGER NOT NULL,
    cashed_out INTEGER NOT NULL,
    PRIMARY KEY (table_id, player_id)
) STRICT;

-- The sums of each player's plays, so that the leaderboard reads none of them.
CREATE TABLE standings (
    -- When the week began, or 0 for all time.
    since     INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    net       INTEGER NOT NULL,
    plays     INTEGER NOT NULL,
    PRIMARY KEY (since, player_id)
) STRICT, WITHOUT ROWID;
