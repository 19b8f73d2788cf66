CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    pawn INTEGER NOT NULL,
    code TEXT UNIQUE           -- the personal code; the host has none
) STRICT;

-- The host, who owns all that was stored before there were people.
INSERT INTO people VALUES (0, '', 0, NULL);

CREATE TABLE devices (
    secret TEXT PRIMARY KEY,   -- a member's cookie
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE
) STRICT;

ALTER TABLE games ADD COLUMN owner INTEGER NOT NULL DEFAULT 0 REFERENCES people ON DELETE CASCADE;
CREATE INDEX games_by_owner ON games (owner);

-- What a game's seating says of each seat. A damaged seating has no seats.
CREATE VIEW places AS
SELECT games.id AS game, place.key AS seat,
       (SELECT id FROM people WHERE id = place.value ->> '$.person') AS person,
       place.value ->> '$.occupant.computer' AS computer
FROM games, json_each(iif(json_valid(seating), seating, '{}'), '$.places') AS place
WHERE place.type = 'object';

-- Who sits in which game, so that a list of games need not read every seating.
CREATE TABLE players (
    person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (person, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_game ON players (game);

CREATE TRIGGER seated AFTER INSERT ON games BEGIN
    INSERT INTO players SELECT DISTINCT person, game FROM places WHERE game = new.id AND person NOTNULL;
END;

CREATE TRIGGER reseated AFTER UPDATE OF seating ON games BEGIN
    DELETE FROM players WHERE game = new.id;
    INSERT INTO players SELECT DISTINCT person, game FROM places WHERE game = new.id AND person NOTNULL;
END;

-- One row for each person and computer player of a game that ended here. It outlives the game.
CREATE TABLE results (
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    person INTEGER REFERENCES people ON DELETE CASCADE,
    computer TEXT,
    won INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_person ON results (person);

-- Undoing the last move takes the result back.
CREATE TRIGGER ended AFTER UPDATE OF over ON games WHEN new.over != old.over BEGIN
    DELETE FROM results WHERE game = new.id;
    INSERT INTO results
    SELECT game, seat, new.kind, iif(computer ISNULL, person, NULL), computer, seat IS new.winner FROM places
    WHERE game = new.id AND new.over AND coalesce(person, computer) NOTNULL;
END;
