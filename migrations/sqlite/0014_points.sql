-- What each person has won at a night that is played for points.
CREATE TABLE night_scores (
    night_id  TEXT NOT NULL REFERENCES nights,
    player_id INTEGER NOT NULL REFERENCES players,
    hands_won INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    games_won INTEGER NOT NULL,
    PRIMARY KEY (night_id, player_id)
) STRICT;

ALTER TABLE season_standings ADD COLUMN games_won INTEGER NOT NULL DEFAULT 0;
