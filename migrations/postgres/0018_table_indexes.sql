-- An update that changes an indexed column adds an entry to every index of its table, and each step
-- changes `wake_at` and `active_at`. So these indexes only find the live tables, which are then sorted.
DROP INDEX live_tables, joinable_tables;
CREATE INDEX live_tables ON tables (created_at) WHERE status IN ('open', 'playing');
CREATE INDEX joinable_tables ON tables (game)
    WHERE status IN ('open', 'playing') AND private = 0 AND humans < seats;
