-- Whether someone asked, after the hand, to be shown the rest of its board.
ALTER TABLE hands ADD COLUMN rabbit BIGINT NOT NULL DEFAULT 0;

-- Hands of Omaha count towards `figures` too.
DROP INDEX uncounted_plays;
CREATE INDEX uncounted_plays ON plays (player_id, id)
    WHERE counted = 0 AND game_type IN ('holdem', 'omaha');
