-- format_3.py has set the tables that are replaced here aside as old_*. It fills the new ones that hold JSON.
ALTER TABLE profiles ADD has_taught INTEGER NOT NULL DEFAULT 0; -- so that no device offers it without its key
UPDATE profiles SET has_taught = 1
    WHERE id IN (SELECT profile FROM teachers UNION SELECT owner FROM old_matches WHERE class IS NOT NULL);
DELETE FROM device_profiles WHERE profile IN (SELECT id FROM profiles WHERE has_taught)
    AND profile != (SELECT active_profile FROM devices WHERE id = device);
ALTER TABLE profiles ADD setup TEXT; -- the rules and level; NULL until they are chosen
ALTER TABLE profiles ADD card_back INTEGER; -- the page of the album that gave it; NULL for the usual one
ALTER TABLE classes ADD pack TEXT NOT NULL DEFAULT 'full'; -- for its pupils with no setup of their own
ALTER TABLE classes ADD put_away_at INTEGER; -- NULL while it is in use
ALTER TABLE assignments ADD closed_at INTEGER; -- NULL while pupils can see it
ALTER TABLE challenges RENAME runner TO run;
ALTER TABLE challenge_tries RENAME runner TO run;
ALTER TABLE dailies ADD mode TEXT NOT NULL DEFAULT 'daily'; -- or 'junior_daily'
DROP INDEX IF EXISTS dailies_for_streaks;
DROP INDEX dailies_by_day;
DROP INDEX dailies_of_everyone;
CREATE UNIQUE INDEX dailies_by_day ON dailies (profile, mode, day);
CREATE INDEX dailies_of_everyone ON dailies (mode, day, played, score, ms);
CREATE INDEX classes_by_owner ON classes (owner);
CREATE INDEX set_aside_by_profile ON set_aside (profile);

-- A row for each class that a link shares. The two columns of `classes` are no longer used.
CREATE TABLE invitations (
    id TEXT NOT NULL,
    class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    at INTEGER NOT NULL, -- Unix time
    PRIMARY KEY (id, class)
) WITHOUT ROWID;
CREATE INDEX invitations_by_class ON invitations (class);
INSERT INTO invitations (id, class, at)
    SELECT invitation, id, invited_at FROM classes WHERE invitation IS NOT NULL;
UPDATE classes SET invitation = NULL, invited_at = NULL;

-- Games for one player.
CREATE TABLE games (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    mode TEXT NOT NULL,
    about TEXT NOT NULL, -- which lesson, set, work or challenge; empty in the other modes
    is_under_way INTEGER NOT NULL, -- repeats the state, so that finished games need not be read
    state BLOB NOT NULL,
    saved_at INTEGER NOT NULL, -- game time
    PRIMARY KEY (profile, mode, about)
);

-- The one fact about play. It has no foreign keys: a history is too long to delete in one step, and it
-- outlasts the match or the work that it was played in.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY,
    profile TEXT, -- NULL for the computer, and for a guest with none
    counts INTEGER NOT NULL, -- towards its player's figures; otherwise only its report or its work needs it
    at INTEGER NOT NULL, -- Unix time, here and below
    mode TEXT NOT NULL,
    cards TEXT NOT NULL,
    rules TEXT NOT NULL,
    level TEXT,
    pack TEXT, -- NULL for a hand from the deck
    ms INTEGER NOT NULL,
    ending TEXT NOT NULL,
    answer TEXT,
    solution TEXT NOT NULL,
    hints INTEGER NOT NULL,
    mistakes TEXT NOT NULL,
    -- In set work, or in a lesson
    work INTEGER,
    lesson TEXT,
    finished_stage INTEGER,
    -- In a match
    match TEXT,
    deal TEXT,
    seat INTEGER,
    ways TEXT,
    joined_ms INTEGER,
    place INTEGER,
    played_on INTEGER,
    shared_with INTEGER,
    -- What the solver says of the hand, so that summing needs no search
    predicted REAL,
    trick TEXT,
    -- Worked out by sums.recount, like `quarters`. The last three are the skill in its pack after this hand.
    points INTEGER,
    slowness REAL,
    pace REAL,
    doubt REAL,
    patience REAL
);
CREATE VIEW history AS SELECT * FROM attempts WHERE counts;

-- Format 2 kept no ending. A sprint's last hand ran out of time, and a match's are put right from its seats.
INSERT INTO attempts
    (id, profile, counts, at, mode, cards, rules, level, ms, ending, answer, solution, hints, mistakes,
        predicted, trick)
    SELECT id, profile, 1, at, mode, cards, rules, level, ms,
        CASE WHEN answer IS NOT NULL THEN
            CASE WHEN id IN (SELECT missed FROM marks) THEN 'shown'
                WHEN hints OR mode = 'shared' THEN 'helped' ELSE 'unaided' END
            WHEN mode IN ('practice', 'daily', 'set', 'lesson', 'assignment') THEN 'gave_up'
            WHEN mode = 'sprint' AND profile || ' ' || at NOT IN (SELECT profile || ' ' || at FROM sprints)
                THEN 'gave_up' -- as one value, since SQLite scans for a pair
            ELSE 'too_late' END,
        answer, coalesce(answer, easiest_way(cards, rules)), hints, as_mistakes(mistake),
        predicted(cards, rules), trick_in(coalesce(answer, easiest_way(cards, rules)))
    FROM old_attempts;
CREATE INDEX attempts_by_profile ON attempts (profile);
CREATE INDEX attempts_by_time ON attempts (profile, at) WHERE counts;
CREATE INDEX attempts_by_hand ON attempts (profile, cards, rules) WHERE counts;
CREATE INDEX attempts_by_trick ON attempts (profile, trick) WHERE counts;
CREATE INDEX attempts_by_pack ON attempts (profile, pack) WHERE counts;
CREATE INDEX attempts_by_work ON attempts (work, profile) WHERE work IS NOT NULL;
CREATE INDEX attempts_by_lesson ON attempts (profile, lesson, work) WHERE lesson IS NOT NULL;
CREATE UNIQUE INDEX attempts_by_match ON attempts (match, deal, seat) WHERE match IS NOT NULL;

-- Sums of `history`, so that no page reads a whole one.
CREATE TABLE quarters (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    quarter INTEGER NOT NULL, -- of an hour, since 1970
    hands INTEGER NOT NULL,
    tried INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    unaided INTEGER NOT NULL,
    first_time INTEGER NOT NULL DEFAULT 0,
    shared INTEGER NOT NULL,
    points INTEGER NOT NULL,
    timed INTEGER NOT NULL, -- the hands that have a slowness
    slowness REAL NOT NULL,
    PRIMARY KEY (profile, quarter)
) WITHOUT ROWID;

-- Who has been set which work. How far they have got is in their attempts.
CREATE TABLE homework (
    assignment INTEGER NOT NULL REFERENCES assignments ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    PRIMARY KEY (assignment, profile)
) WITHOUT ROWID;
CREATE INDEX homework_by_profile ON homework (profile);
INSERT INTO homework (assignment, profile) SELECT assignment, profile FROM old_homework;

-- What lasts from one game of a room or a duel to the next.
CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    code TEXT UNIQUE,
    slot TEXT, -- in place of a code, what a duel that nobody joins is about
    owner TEXT REFERENCES profiles ON DELETE CASCADE, -- NULL for a class's
    class TEXT REFERENCES classes ON DELETE CASCADE,
    seats_made INTEGER NOT NULL,
    used_at INTEGER NOT NULL,
    UNIQUE (owner, slot)
);
CREATE INDEX rooms_by_class ON rooms (class, used_at);

-- One game. The columns before `state` repeat what a list of games needs of it.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    mode TEXT NOT NULL,
    title TEXT NOT NULL,
    phase TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    played_at INTEGER NOT NULL,
    saved_at INTEGER NOT NULL, -- game time
    state BLOB NOT NULL,
    UNIQUE (room, number)
);

-- A row of its own for each seat, so that a move writes the same little however large the room.
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    id INTEGER NOT NULL,
    who TEXT REFERENCES profiles ON DELETE CASCADE,
    holder TEXT REFERENCES profiles ON DELETE SET NULL,
    games TEXT NOT NULL,
    saved_at INTEGER NOT NULL DEFAULT 0, -- game time, so that a crash sets no clock back before a solve
    state BLOB NOT NULL,
    PRIMARY KEY (room, id)
);
CREATE INDEX seats_by_who ON seats (who);
CREATE INDEX seats_by_holder ON seats (holder);

-- Who played each finished duel, which outlasts its match. Format 2 kept no losses and no count of wins, only
-- which rivals had been beaten: those stay in `victories`, which nothing is added to.
CREATE TABLE duels (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    match TEXT NOT NULL,
    rival INTEGER, -- one of the computer's characters; NULL among people
    outcome TEXT NOT NULL,
    PRIMARY KEY (profile, match)
) WITHOUT ROWID;

-- The changes that have been made, by a hash of who asked and their `once`.
CREATE TABLE receipts (id TEXT PRIMARY KEY, at INTEGER NOT NULL, outcome TEXT) WITHOUT ROWID;

-- Deleted profiles whose attempts are still being swept away. Nothing can reach those meanwhile.
CREATE TABLE leftovers (profile TEXT PRIMARY KEY) WITHOUT ROWID;

-- The server's own count of days. A date is a number of days since 1970.
CREATE TABLE calendar (
    days INTEGER NOT NULL,
    date INTEGER, -- as the system clock last read
    runs INTEGER NOT NULL, -- days on which the server has run
    run_date INTEGER, -- the last of those
    ran_ms INTEGER NOT NULL -- towards the next
);
INSERT INTO calendar (days, runs, ran_ms) VALUES (0, 0, 0);

-- What looks old, with the calendar's counts when it first did. A use since `used_at` undoes the mark.
CREATE TABLE expiring (
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    used_at INTEGER NOT NULL,
    days INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    PRIMARY KEY (kind, id)
) WITHOUT ROWID;

-- Classes and pupils that can be brought back. A migration that changes a table must change `taken` too.
CREATE TABLE deleted (
    id TEXT PRIMARY KEY, -- the class's, or the pupil's profile
    class TEXT NOT NULL,
    owner TEXT REFERENCES profiles, -- NULL for a pupil
    name TEXT NOT NULL,
    face TEXT, -- NULL for a class
    taken BLOB NOT NULL -- its rows by table, as MessagePack
);

-- The keys on their cards, so that a child is told why hers does not work.
CREATE TABLE deleted_keys (
    deleted TEXT NOT NULL REFERENCES deleted ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (deleted, key)
) WITHOUT ROWID;
CREATE INDEX deleted_keys_by_key ON deleted_keys (key);

CREATE TRIGGER profile_deleted AFTER DELETE ON profiles BEGIN
    INSERT OR IGNORE INTO leftovers (profile) SELECT profile FROM attempts WHERE profile = old.id LIMIT 1;
    DELETE FROM set_aside WHERE profile = old.id;
END;

CREATE TRIGGER pupil_deleted AFTER DELETE ON pupils BEGIN
    DELETE FROM profiles WHERE id = old.profile;
END;

CREATE TRIGGER match_deleted AFTER DELETE ON matches BEGIN
    DELETE FROM attempts WHERE match = old.id AND NOT counts;
END;

-- Classmates who share an animal get different colours behind it.
UPDATE profiles SET face = face || '-' || twins.nth
FROM (SELECT profile, (row_number() OVER (PARTITION BY class, face ORDER BY number) - 1) % 5 + 1 AS nth
    FROM pupils JOIN profiles ON id = profile) AS twins
WHERE twins.profile = profiles.id AND twins.nth > 1;
