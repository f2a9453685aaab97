-- Every table but `uptime` is made anew. format_2.py fills those that hold JSON, and drops the old ones.
ALTER TABLE games RENAME TO old_games;
ALTER TABLE marks RENAME TO old_marks;
ALTER TABLE sprints RENAME TO old_sprints;
ALTER TABLE dailies RENAME TO old_dailies;
ALTER TABLE seats RENAME TO old_seats;

CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT, -- NULL until one is chosen, like the face
    face TEXT,
    key TEXT UNIQUE -- NULL until it is asked for
) WITHOUT ROWID;

-- A browser, by the number in its cookie. One that has no row plays as the profile of the same number.
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    active_profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX devices_by_profile ON devices (active_profile);

CREATE TABLE device_profiles (
    device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    turn INTEGER NOT NULL DEFAULT 0, -- highest for the one that was switched to last
    PRIMARY KEY (device, profile)
) WITHOUT ROWID;
CREATE INDEX device_profiles_by_profile ON device_profiles (profile);

INSERT INTO profiles (id)
    SELECT player FROM old_games UNION SELECT DISTINCT player FROM hands
    UNION SELECT DISTINCT player FROM old_marks UNION SELECT player FROM old_sprints
    UNION SELECT player FROM old_dailies UNION SELECT host FROM rooms
    UNION SELECT player FROM old_seats WHERE player NOT LIKE 'vacant-%';
INSERT INTO devices (id, active_profile) SELECT id, id FROM profiles;
INSERT INTO device_profiles (device, profile) SELECT id, id FROM profiles;

-- Each profile's current game of each mode that is played alone.
CREATE TABLE games (
    profile TEXT NOT NULL REFERENCES profiles,
    mode TEXT NOT NULL,
    state BLOB NOT NULL,
    saved_at INTEGER NOT NULL, -- game time
    PRIMARY KEY (profile, mode)
);

CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles,
    at INTEGER NOT NULL, -- Unix time, here and below
    mode TEXT NOT NULL,
    cards TEXT NOT NULL,
    rules TEXT NOT NULL,
    level TEXT,
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    answer TEXT, -- NULL when missed
    mistake TEXT -- the first wrong answer
);
INSERT INTO attempts (id, profile, at, mode, cards, rules, level, ms, hints, answer)
    SELECT id, player, at, mode, cards, rules, level, ms, hints, answer FROM hands;
CREATE INDEX attempts_by_profile ON attempts (profile, id);
DROP TABLE hands;

-- One row for each different hand that a profile has met, so that no page reads the whole history.
CREATE TABLE marks (
    profile TEXT NOT NULL REFERENCES profiles,
    cards TEXT NOT NULL,
    rules TEXT NOT NULL,
    collected INTEGER NOT NULL, -- solved, and one of the standard game's hands
    missed INTEGER, -- the id in `attempts` of a miss that no solve has followed
    PRIMARY KEY (profile, cards, rules)
) WITHOUT ROWID;
INSERT INTO marks (profile, cards, rules, collected, missed)
    SELECT player, cards, rules, collected, missed FROM old_marks;
DROP TABLE old_marks;
CREATE INDEX marks_missed ON marks (profile, missed) WHERE missed IS NOT NULL;

-- Three more sums of `attempts`. A history that has no row in `skills` is summed up at the next start.
CREATE TABLE skills (
    profile TEXT PRIMARY KEY REFERENCES profiles,
    pace REAL NOT NULL,
    doubt REAL NOT NULL,
    patience REAL NOT NULL,
    points INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE quarters (
    profile TEXT NOT NULL REFERENCES profiles,
    quarter INTEGER NOT NULL, -- of an hour, since 1970
    hands INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    timed INTEGER NOT NULL,
    paces REAL NOT NULL,
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (profile, quarter)
) WITHOUT ROWID;

CREATE TABLE tricks (
    profile TEXT NOT NULL REFERENCES profiles,
    trick TEXT NOT NULL,
    latest TEXT NOT NULL, -- for each of the latest tries, 1 if it was solved unaided, or 0
    PRIMARY KEY (profile, trick)
) WITHOUT ROWID;

CREATE TABLE stars (
    profile TEXT NOT NULL REFERENCES profiles,
    lesson TEXT NOT NULL,
    stage INTEGER NOT NULL,
    stars INTEGER NOT NULL, -- the most ever earned
    PRIMARY KEY (profile, lesson, stage)
) WITHOUT ROWID;

CREATE TABLE sprints (
    id INTEGER PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles,
    at INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    setup TEXT NOT NULL,
    score INTEGER NOT NULL,
    pace TEXT NOT NULL
);
INSERT INTO sprints (id, profile, at, seconds, setup, score, pace)
    SELECT id, player, at, seconds, setup, score, pace FROM old_sprints;
DROP TABLE old_sprints;
CREATE INDEX sprints_by_profile ON sprints (profile, id);
CREATE INDEX sprints_by_score ON sprints (profile, seconds, setup, score DESC, id);

CREATE TABLE dailies (
    id INTEGER PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    played INTEGER NOT NULL, -- how many of the five
    hands BLOB NOT NULL
);
DROP INDEX dailies_by_day;
DROP INDEX dailies_for_streaks;
CREATE UNIQUE INDEX dailies_by_day ON dailies (profile, day);
CREATE INDEX dailies_for_streaks ON dailies (profile, day) WHERE score > 0;
CREATE INDEX dailies_of_everyone ON dailies (day, played, score, ms);

-- The computer's characters that a profile has beaten.
CREATE TABLE victories (
    profile TEXT NOT NULL REFERENCES profiles,
    opponent INTEGER NOT NULL,
    PRIMARY KEY (profile, opponent)
) WITHOUT ROWID;

CREATE TABLE challenges (
    id TEXT PRIMARY KEY,
    profile TEXT NOT NULL REFERENCES profiles,
    at INTEGER NOT NULL,
    runner BLOB NOT NULL
);
CREATE INDEX challenges_by_profile ON challenges (profile, at);

CREATE TABLE challenge_tries (
    challenge TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles,
    runner BLOB NOT NULL,
    PRIMARY KEY (challenge, profile)
);
CREATE INDEX challenge_tries_by_profile ON challenge_tries (profile);

CREATE TABLE classes (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    owner TEXT NOT NULL REFERENCES profiles,
    time_zone TEXT, -- NULL for the server's
    made_at INTEGER NOT NULL,
    used_at INTEGER NOT NULL, -- by a teacher; its pupils' play counts too
    invitation TEXT UNIQUE, -- for one colleague
    invited_at INTEGER
);

CREATE TABLE teachers (
    profile TEXT NOT NULL REFERENCES profiles,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    PRIMARY KEY (profile, class)
) WITHOUT ROWID;
CREATE INDEX teachers_by_class ON teachers (class);

CREATE TABLE pupils (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    profile TEXT NOT NULL UNIQUE REFERENCES profiles,
    class TEXT NOT NULL REFERENCES classes,
    chosen_group TEXT -- NULL for the suggested one
);
CREATE INDEX pupils_by_class ON pupils (class);

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL,
    at INTEGER NOT NULL,
    due TEXT, -- a day
    due_at INTEGER, -- its end, in the class's time zone
    is_for_all INTEGER NOT NULL, -- and so for pupils who are added later
    lesson TEXT,
    total INTEGER NOT NULL, -- hands
    task BLOB NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class);

-- One pupil's share of an assignment.
CREATE TABLE homework (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles,
    marks TEXT NOT NULL DEFAULT '', -- for each hand so far: u unaided, h helped or m missed
    stages INTEGER NOT NULL DEFAULT 0, -- a bit for each finished stage of its lesson
    finished_at INTEGER,
    PRIMARY KEY (assignment, profile)
) WITHOUT ROWID;
CREATE INDEX homework_by_profile ON homework (profile, finished_at);

-- The hands of homework that were missed, or needed a hint, or got a wrong answer.
CREATE TABLE troubles (
    assignment INTEGER NOT NULL,
    profile TEXT NOT NULL,
    cards TEXT NOT NULL, -- as a link has them
    mistake TEXT,
    FOREIGN KEY (assignment, profile) REFERENCES homework ON DELETE CASCADE
);
CREATE INDEX troubles_by_homework ON troubles (assignment, profile);

-- A match without its seats. "Play again" makes a new row and moves the code to it.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    mode TEXT NOT NULL,
    code TEXT UNIQUE,
    played_under TEXT NOT NULL, -- the code, which this keeps
    owner TEXT NOT NULL REFERENCES profiles,
    class TEXT REFERENCES classes,
    title TEXT NOT NULL DEFAULT '',
    phase TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, -- game time
    state BLOB NOT NULL
);
CREATE INDEX matches_by_owner ON matches (owner, used_at);
CREATE INDEX matches_by_class ON matches (class, used_at);

-- A row of its own for each seat, so that a move writes the same little however large the match.
CREATE TABLE seats (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    id INTEGER NOT NULL,
    holder TEXT REFERENCES profiles,
    pupil TEXT REFERENCES profiles,
    state BLOB NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT 0, -- game time, so that a crash sets no clock back before a solve
    PRIMARY KEY (match_id, id)
);
CREATE INDEX seats_by_holder ON seats (holder);
CREATE INDEX seats_by_pupil ON seats (pupil);

CREATE TABLE lists (
    profile TEXT NOT NULL REFERENCES profiles,
    name TEXT NOT NULL,
    hands TEXT NOT NULL,
    PRIMARY KEY (profile, name)
);

-- Saved JSON that could not be read, kept for a while in case someone can mend it.
CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    profile TEXT,
    what TEXT NOT NULL,
    why TEXT NOT NULL,
    state BLOB
);
