-- What each person has won at a night that is played for points.
CREATE TABLE night_scores (
    night_id  TEXT NOT NULL REFERENCES nights,
    player_id BIGINT NOT NULL REFERENCES players,
    hands_won BIGINT NOT NULL,
    score     BIGINT NOT NULL,
    games_won BIGINT NOT NULL,
    PRIMARY KEY (night_id, player_id)
);

ALTER TABLE season_standings ADD COLUMN games_won BIGINT NOT NULL DEFAULT 0;
