-- The page's tournaments, in the order in which they were started. Both columns are JSON: the
-- plan, which has their version, and how far the run has come.
CREATE TABLE tournaments (
  number INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  plan TEXT NOT NULL,
  progress TEXT NOT NULL DEFAULT '{}'
) STRICT;
