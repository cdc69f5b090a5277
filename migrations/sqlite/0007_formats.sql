-- Where the table's chips come from.
ALTER TABLE tables ADD COLUMN funding TEXT NOT NULL DEFAULT 'wallet';

-- What happened in the hand, in its game's format of this number. Format 1 has only `record`.
ALTER TABLE hands ADD COLUMN format INTEGER NOT NULL DEFAULT 1;
ALTER TABLE hands ADD COLUMN story BLOB;
