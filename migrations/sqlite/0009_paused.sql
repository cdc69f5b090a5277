-- Whether the host has stopped the dealing, for the lobby. Each step writes it.
ALTER TABLE tables ADD COLUMN paused INTEGER NOT NULL DEFAULT 0;
