-- The file of the same name in ../sqlite says what the columns mean.

CREATE TABLE puzzles (
    id    BIGINT PRIMARY KEY,
    game  TEXT NOT NULL,
    tier  TEXT NOT NULL,
    cells TEXT NOT NULL
);
CREATE INDEX puzzles_by_tier ON puzzles (game, tier);

CREATE TABLE puzzles_shown (
    player_id BIGINT NOT NULL REFERENCES players,
    game      TEXT NOT NULL,
    tier      TEXT NOT NULL,
    puzzle_id BIGINT NOT NULL,
    PRIMARY KEY (player_id, game, tier, puzzle_id)
);
