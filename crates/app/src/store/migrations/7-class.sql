-- What a person is writing, for each game and programming language.
CREATE TABLE bot_drafts (
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    extension TEXT NOT NULL,
    source TEXT NOT NULL,
    -- Rises over all of an owner's drafts, so the greatest is the one last worked on.
    revision INTEGER NOT NULL,
    PRIMARY KEY (owner, game, extension)
) STRICT;

CREATE TABLE bot_versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL,
    -- NULL for a draft that was put aside, and never handed in.
    number INTEGER,
    extension TEXT NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    source TEXT NOT NULL
) STRICT;
CREATE INDEX bot_versions_by_owner ON bot_versions (owner, game, number);

CREATE TABLE class_boards (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    name TEXT NOT NULL,
    offered INTEGER NOT NULL DEFAULT 0,
    rules TEXT NOT NULL
) STRICT;
CREATE INDEX class_boards_by_owner ON class_boards (owner);

CREATE TABLE seasons (id INTEGER PRIMARY KEY) STRICT;
INSERT INTO seasons VALUES (1);

-- A round has its own copy of the rules and of each bot, so that it goes on and replays unchanged.
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    season INTEGER NOT NULL REFERENCES seasons,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    -- A preset's name, or with `board` a rule file.
    rules TEXT NOT NULL,
    board TEXT,
    seats INTEGER NOT NULL,
    games_a_pair INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    entries INTEGER NOT NULL,
    state TEXT NOT NULL DEFAULT 'running' CHECK (state IN ('running', 'complete', 'stopped', 'failed')),
    created INTEGER NOT NULL DEFAULT (unixepoch()),
    -- JSON: the failure in English and Czech, the arena's standings, and its checkpoint.
    failure TEXT,
    standings TEXT,
    checkpoint TEXT
) STRICT;
CREATE INDEX rounds_by_season ON rounds (season);
CREATE UNIQUE INDEX the_running_round ON rounds (state) WHERE state = 'running';

-- A pupil has `owner` and code, and a yardstick has `player`.
CREATE TABLE round_entries (
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    position INTEGER NOT NULL,
    owner INTEGER REFERENCES people ON DELETE CASCADE,
    player TEXT,
    points INTEGER,
    extension TEXT,
    source TEXT,
    PRIMARY KEY (round, position)
) STRICT;
CREATE INDEX round_entries_by_owner ON round_entries (owner);
