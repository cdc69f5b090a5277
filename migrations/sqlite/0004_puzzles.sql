-- Imported phrases and questions. The built-in ones are in the program.
CREATE TABLE puzzles (
    -- A hash of the words, so that nothing is added twice.
    id    INTEGER PRIMARY KEY,
    game  TEXT NOT NULL,
    tier  TEXT NOT NULL,
    -- A JSON list of the row's cells.
    cells TEXT NOT NULL
) STRICT;
CREATE INDEX puzzles_by_tier ON puzzles (game, tier);

-- What each player has been shown since they last used up that game and tier.
CREATE TABLE puzzles_shown (
    player_id INTEGER NOT NULL REFERENCES players,
    game      TEXT NOT NULL,
    tier      TEXT NOT NULL,
    puzzle_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, tier, puzzle_id)
) STRICT;
