-- What is searched. It is kept apart from the records, so that a search reads little.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint BLOB NOT NULL,
    players TEXT NOT NULL,
    event TEXT NOT NULL,
    opening TEXT NOT NULL,
    -- YYYYMMDD, with zeros for what is not known.
    date INTEGER NOT NULL,
    result TEXT NOT NULL,
    -- For one of the player's own games: its file in the data folder, and that file's size and time.
    file TEXT,
    stamp TEXT
);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE UNIQUE INDEX games_by_file ON games (file) WHERE file IS NOT NULL;

CREATE TABLE records (id INTEGER PRIMARY KEY, pgn TEXT NOT NULL);

-- The index of positions is cut into segments by game, so that an import only ever writes to the last one,
-- and the ten thousandth game costs what the first did.
CREATE VIEW segments (segment) AS
WITH RECURSIVE counted (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted WHERE n < (SELECT max(id) >> 13 FROM games))
SELECT n FROM counted;

CREATE TABLE visits (
    segment INTEGER,
    position INTEGER,
    game INTEGER,
    PRIMARY KEY (segment, position, game)
) WITHOUT ROWID;

CREATE TABLE plays (
    segment INTEGER,
    position INTEGER,
    move TEXT,
    red_wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    black_wins INTEGER NOT NULL,
    unfinished INTEGER NOT NULL,
    PRIMARY KEY (segment, position, move)
) WITHOUT ROWID;
