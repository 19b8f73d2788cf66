CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT;

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    setup TEXT NOT NULL,      -- JSON
    seed INTEGER NOT NULL,
    seating TEXT NOT NULL,    -- JSON: who sits where, and the table's settings
    cursor INTEGER NOT NULL,  -- steps from this number on are undone
    position INTEGER NOT NULL, -- rises with every step, undo and redo
    over INTEGER NOT NULL,
    winner INTEGER,
    updated INTEGER NOT NULL  -- Unix time
) STRICT;

CREATE TABLE steps (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,       -- JSON
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
