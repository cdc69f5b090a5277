-- Set by `pete admin`. The `admins` setting makes admins too.
ALTER TABLE players ADD COLUMN appointed INTEGER NOT NULL DEFAULT 0;

-- Whether a play of hold'em has been added to `figures`. That is done later, away from the table.
ALTER TABLE plays ADD COLUMN counted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX uncounted_plays ON plays (player_id, id) WHERE counted = 0 AND game_type = 'holdem';

-- The sums of a player's counted hands. Each rate is a number of times and a number of chances.
CREATE TABLE figures (
    -- Which hands: `wallet`, `nights`, a night's id, or a club's id and season as `id/1`.
    scope             TEXT NOT NULL,
    player_id         INTEGER NOT NULL REFERENCES players,
    hands             INTEGER NOT NULL,
    preflop_turns     INTEGER NOT NULL,
    entered           INTEGER NOT NULL,
    raised            INTEGER NOT NULL,
    three_bet_chances INTEGER NOT NULL,
    three_bets        INTEGER NOT NULL,
    later_moves       INTEGER NOT NULL,
    later_raises      INTEGER NOT NULL,
    flops             INTEGER NOT NULL,
    showdowns         INTEGER NOT NULL,
    showdowns_won     INTEGER NOT NULL,
    net               INTEGER NOT NULL,
    expected          INTEGER NOT NULL,
    PRIMARY KEY (scope, player_id)
) STRICT, WITHOUT ROWID;

-- The running totals along the way. Every other one goes as the hands double.
CREATE TABLE graph_points (
    scope     TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players,
    hands     INTEGER NOT NULL,
    net       INTEGER NOT NULL,
    expected  INTEGER NOT NULL,
    PRIMARY KEY (scope, player_id, hands)
) STRICT, WITHOUT ROWID;
