-- Only PostgreSQL's indexes change. SQLite rewrites just the entries that a step affects.
SELECT 1;
