-- A round's games are a tournament. Its `plan` is empty, since the round and its entries say it all.
ALTER TABLE tournaments ADD COLUMN round INTEGER REFERENCES rounds ON DELETE CASCADE;
CREATE UNIQUE INDEX tournaments_by_round ON tournaments (round);
ALTER TABLE tournaments ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
-- JSON: why it could not go on.
ALTER TABLE tournaments ADD COLUMN failure TEXT;

UPDATE tournaments SET is_over = progress ->> '$.shown.is_over' IS 1 WHERE json_valid(progress);

INSERT INTO tournaments (id, plan, progress, round, is_over, failure)
SELECT 'round-' || id, '',
    json_object(
        'shown', json_object('standings', json(iif(json_valid(standings), standings, NULL))),
        'checkpoint', json(iif(json_valid(checkpoint), checkpoint, NULL))
    ),
    id, state != 'running', failure
FROM rounds;

ALTER TABLE rounds DROP COLUMN checkpoint;
ALTER TABLE rounds DROP COLUMN standings;
ALTER TABLE rounds DROP COLUMN failure;
