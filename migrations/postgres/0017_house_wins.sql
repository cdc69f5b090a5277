-- The file of the same name in ../sqlite says what the columns mean.

CREATE TABLE house_wins (
    player_id BIGINT NOT NULL REFERENCES players,
    day       BIGINT NOT NULL,
    won       BIGINT NOT NULL,
    PRIMARY KEY (player_id, day)
);

CREATE FUNCTION count_house_win() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO house_wins AS kept (player_id, day, won)
    VALUES (NEW.player_id, NEW.created_at - NEW.created_at % 86400000, NEW.house_win)
    ON CONFLICT (player_id, day) DO UPDATE SET won = kept.won + excluded.won;
    RETURN NULL;
END $$;
-- Making it locks `plays` against writes, so the sums below miss none and count none twice.
CREATE TRIGGER house_wins_follow_plays AFTER INSERT ON plays
    FOR EACH ROW WHEN (NEW.house_win <> 0) EXECUTE FUNCTION count_house_win();

INSERT INTO house_wins (player_id, day, won)
SELECT player_id, created_at - created_at % 86400000, SUM(house_win) FROM plays
WHERE house_win <> 0 GROUP BY 1, 2;

CREATE INDEX banned_players ON players (id) WHERE banned <> 0;
