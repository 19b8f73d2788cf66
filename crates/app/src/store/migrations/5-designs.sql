-- What each person made in Ludo's designer. A changed design is stored anew, so ids go by recency.
CREATE TABLE designs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL DEFAULT 0 REFERENCES people ON DELETE CASCADE,
    design TEXT NOT NULL,        -- as in the designer's address
    is_edited INTEGER NOT NULL   -- 0 for a preset, a draw or a file that nobody has changed yet
) STRICT;
CREATE INDEX designs_by_owner ON designs (owner);
