-- The file of the same name in ../sqlite says what the columns mean.

ALTER TABLE players ADD COLUMN appointed BIGINT NOT NULL DEFAULT 0;

ALTER TABLE plays ADD COLUMN counted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX uncounted_plays ON plays (player_id, id) WHERE counted = 0 AND game_type = 'holdem';

CREATE TABLE figures (
    scope             TEXT NOT NULL,
    player_id         BIGINT NOT NULL REFERENCES players,
    hands             BIGINT NOT NULL,
    preflop_turns     BIGINT NOT NULL,
    entered           BIGINT NOT NULL,
    raised            BIGINT NOT NULL,
    three_bet_chances BIGINT NOT NULL,
    three_bets        BIGINT NOT NULL,
    later_moves       BIGINT NOT NULL,
    later_raises      BIGINT NOT NULL,
    flops             BIGINT NOT NULL,
    showdowns         BIGINT NOT NULL,
    showdowns_won     BIGINT NOT NULL,
    net               BIGINT NOT NULL,
    expected          BIGINT NOT NULL,
    PRIMARY KEY (scope, player_id)
);

CREATE TABLE graph_points (
    scope     TEXT NOT NULL,
    player_id BIGINT NOT NULL REFERENCES players,
    hands     BIGINT NOT NULL,
    net       BIGINT NOT NULL,
    expected  BIGINT NOT NULL,
    PRIMARY KEY (scope, player_id, hands)
);
