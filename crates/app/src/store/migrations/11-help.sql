-- The mazes and puzzles with which a person has had help.
CREATE TABLE help (
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    task TEXT NOT NULL,        -- a maze's id, or the address of a day's puzzle
    spent INTEGER NOT NULL,    -- whether the walk that had it has ended
    PRIMARY KEY (owner, task)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER helped_draft_deleted AFTER DELETE ON drafts BEGIN
    DELETE FROM help WHERE task = old.id;
END;
