-- The file of the same name in ../sqlite says what the columns mean.

ALTER TABLE hands ADD COLUMN shown BIGINT NOT NULL DEFAULT 0;

CREATE TABLE buy_ins (
    table_id   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    player_id  BIGINT NOT NULL REFERENCES players,
    bought_in  BIGINT NOT NULL,
    cashed_out BIGINT NOT NULL,
    PRIMARY KEY (table_id, player_id)
);

CREATE TABLE standings (
    since     BIGINT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    net       BIGINT NOT NULL,
    plays     BIGINT NOT NULL,
    PRIMARY KEY (since, player_id)
);
