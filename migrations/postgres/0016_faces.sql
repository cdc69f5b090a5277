-- NULL until the player chooses one.
ALTER TABLE players ADD COLUMN avatar TEXT;

-- Who has the front room open. Their node renews the row, and deletes it when they go.
CREATE TABLE presence (
    player_id  BIGINT PRIMARY KEY REFERENCES players,
    expires_at BIGINT NOT NULL
);
