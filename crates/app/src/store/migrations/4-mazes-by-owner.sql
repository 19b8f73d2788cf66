ALTER TABLE drafts ADD COLUMN owner INTEGER NOT NULL DEFAULT 0 REFERENCES people ON DELETE CASCADE;
CREATE INDEX drafts_by_owner ON drafts (owner, updated);

-- A version is a whole maze file, or the JSON of the edit that leads to it from the one before.
ALTER TABLE draft_versions RENAME COLUMN maze TO content;
ALTER TABLE draft_versions ADD COLUMN is_edit INTEGER NOT NULL DEFAULT 0;

-- `maze` is the last part of its address: an example's name, a day, or a draft's id.
CREATE TABLE stars (
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    maze TEXT NOT NULL,
    stars INTEGER NOT NULL,
    PRIMARY KEY (owner, maze)
) STRICT, WITHOUT ROWID;
INSERT INTO stars SELECT 0, example, stars FROM maze_stars;
DROP TABLE maze_stars;

CREATE TABLE walks (
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    maze TEXT NOT NULL,
    passable INTEGER NOT NULL,
    moves TEXT NOT NULL,
    set_aside TEXT NOT NULL,   -- the moves that starting again took away
    UNIQUE (owner, maze, passable)
) STRICT;

CREATE TRIGGER draft_changed AFTER UPDATE OF cursor ON drafts WHEN new.cursor != old.cursor BEGIN
    DELETE FROM stars WHERE maze = new.id;
END;

CREATE TRIGGER draft_deleted AFTER DELETE ON drafts BEGIN
    DELETE FROM stars WHERE maze = old.id;
    DELETE FROM walks WHERE maze = old.id;
END;

-- The days on which a person solved a game's task of that day.
CREATE TABLE solved_days (
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,      -- since 1 January 1970
    PRIMARY KEY (owner, game, day)
) STRICT, WITHOUT ROWID;
