-- What took long to work out for a game. Any row may be dropped.
CREATE TABLE cache (
    key TEXT PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    value BLOB NOT NULL
) STRICT;

CREATE INDEX cache_by_game ON cache (game);
