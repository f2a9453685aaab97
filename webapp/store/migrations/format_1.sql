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

-- A room without its seats, as JSON. "Play again" makes a new row and moves the code to it.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT UNIQUE,
    host TEXT NOT NULL,
    phase TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    at INTEGER NOT NULL, -- when it last changed
    saved_at INTEGER NOT NULL, -- game time
    state BLOB NOT NULL
);
CREATE INDEX rooms_by_host ON rooms (host, at);
CREATE INDEX rooms_by_age ON rooms (at);

-- A row of its own for each seat, so that a move writes the same little however large the room.
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX seats_by_player ON seats (player);
