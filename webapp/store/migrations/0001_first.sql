-- Game time, in milliseconds: it runs only while the server does, and every saved clock refers to it.
CREATE TABLE uptime (ms INTEGER NOT NULL);
INSERT INTO uptime VALUES (0);

-- Each player's current game of each mode, as JSON.
CREATE TABLE games (
    player TEXT NOT NULL,
    mode TEXT NOT NULL,
    state BLOB NOT NULL,
    saved_at INTEGER NOT NULL, -- game time
    PRIMARY KEY (player, mode)
);

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    at INTEGER NOT NULL, -- Unix time, here and below
    mode TEXT NOT NULL,
    cards TEXT NOT NULL,
    rules TEXT NOT NULL,
    level TEXT,
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    answer TEXT -- NULL when missed
);
CREATE INDEX hands_by_player ON hands (player, id);

-- One row for each different hand that a player has met, so that no page reads the whole history.
CREATE TABLE marks (
    player TEXT NOT NULL,
    cards TEXT NOT NULL,
    rules TEXT NOT NULL,
    collected INTEGER NOT NULL, -- solved, and one of the standard game's hands
    missed INTEGER, -- the id in `hands` of a miss that no solve has followed
    PRIMARY KEY (player, cards, rules)
) WITHOUT ROWID;
CREATE INDEX marks_missed ON marks (player, missed) WHERE missed IS NOT NULL;

CREATE TABLE sprints (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    at INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    setup TEXT NOT NULL,
    score INTEGER NOT NULL,
    pace TEXT NOT NULL
);
CREATE INDEX sprints_by_player ON sprints (player, id);
CREATE INDEX sprints_by_score ON sprints (player, seconds, setup, score DESC, id);

CREATE TABLE dailies (
    id INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    hands TEXT NOT NULL
);
CREATE UNIQUE INDEX dailies_by_day ON dailies (player, day);
CREATE INDEX dailies_for_streaks ON dailies (player, day) WHERE score > 0;
