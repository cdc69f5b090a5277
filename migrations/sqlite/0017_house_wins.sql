-- The sum of each player's `house_win` on each day, so that the daily limit reads no plays.
CREATE TABLE house_wins (
    player_id INTEGER NOT NULL REFERENCES players,
    -- The midnight, in UTC, that began it.
    day       INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;

-- A trigger also counts the plays of an older release that is still running during a redeploy.
CREATE TRIGGER house_wins_follow_plays AFTER INSERT ON plays WHEN NEW.house_win <> 0
BEGIN
    INSERT INTO house_wins (player_id, day, won)
    VALUES (NEW.player_id, NEW.created_at - NEW.created_at % 86400000, NEW.house_win)
    ON CONFLICT (player_id, day) DO UPDATE SET won = won + excluded.won;
END;

INSERT INTO house_wins (player_id, day, won)
SELECT player_id, created_at - created_at % 86400000, SUM(house_win) FROM plays
WHERE house_win <> 0 GROUP BY 1, 2;

-- So that a leaderboard can leave them out without looking up every player.
CREATE INDEX banned_players ON players (id) WHERE banned <> 0;
