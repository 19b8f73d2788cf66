CREATE TABLE drafts (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    passable INTEGER NOT NULL, -- whether its walls were passable at the last edit
    cursor INTEGER NOT NULL,   -- the version that shows; later ones are undone
    revision INTEGER NOT NULL, -- rises with every edit, undo and redo
    updated INTEGER NOT NULL   -- Unix time
) STRICT;

CREATE TABLE draft_versions (
    draft TEXT NOT NULL REFERENCES drafts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    maze TEXT NOT NULL,        -- a file in the contest's format
    PRIMARY KEY (draft, number)
) STRICT;

CREATE TABLE maze_stars (
    example TEXT PRIMARY KEY,
    stars INTEGER NOT NULL
) STRICT;
