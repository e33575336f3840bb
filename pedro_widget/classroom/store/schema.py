"""The class file's tables, version by version."""

import json

from ...base.errors import PedroError
from ...learning.progress import totals


def tries_in(progress: str) -> str | None:
    """For SQL: the tries that an earlier release's totals stand for. None if they are damaged."""
    try:
        return json.dumps([one._asdict() for one in totals.tries_in(progress)])
    except PedroError:
        return None


# Version n is the first n of these. To change the schema, add one; never edit one.
MIGRATIONS = (
    """
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        code TEXT NOT NULL UNIQUE,
        created REAL NOT NULL,
        door_open INTEGER NOT NULL DEFAULT 1,
        paused INTEGER NOT NULL DEFAULT 0,
        timer INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE school (
        teacher_key TEXT NOT NULL,
        class INTEGER REFERENCES classes ON DELETE SET NULL
    );
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL,
        token TEXT NOT NULL UNIQUE,
        move_code TEXT UNIQUE,
        place TEXT NOT NULL DEFAULT '',
        since REAL NOT NULL,
        summons TEXT
    );
    CREATE TABLE belongings (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        key TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (pupil, key)
    );
    CREATE TABLE misses (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        level TEXT NOT NULL,
        misreading TEXT NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (pupil, level, misreading)
    );
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        record TEXT,
        loser INTEGER,
        cleared INTEGER NOT NULL DEFAULT 0,
        since REAL NOT NULL
    );
    CREATE TABLE seats (
        "table" INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
        cards TEXT NOT NULL DEFAULT '',
        PRIMARY KEY ("table", seat)
    );
    CREATE INDEX seats_by_pupil ON seats (pupil)
    """,
    """
    -- Where the teacher last sent everybody, and when. It replaces pupils.summons, which SQLite
    -- before 3.35 cannot drop.
    ALTER TABLE classes ADD summons TEXT NOT NULL DEFAULT '';
    ALTER TABLE classes ADD summoned REAL NOT NULL DEFAULT 0;
    UPDATE pupils SET place = coalesce(summons, place), summons = NULL;

    CREATE TABLE presence (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        process INTEGER NOT NULL,
        PRIMARY KEY (pupil, process)
    );
    ALTER TABLE pupils ADD stopped REAL;
    ALTER TABLE pupils ADD awaited REAL NOT NULL DEFAULT 0;

    ALTER TABLE seats ADD human INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE seats ADD last_turn INTEGER;
    ALTER TABLE seats ADD hurried INTEGER NOT NULL DEFAULT 0;
    UPDATE seats SET human = pupil IS NOT NULL;

    -- Version 1 kept no order of events, so stars on a level count as later than its misses.
    ALTER TABLE misses ADD got_past INTEGER NOT NULL DEFAULT 0;
    UPDATE misses SET got_past = EXISTS (
        SELECT 1 FROM belongings
        WHERE pupil = misses.pupil AND key = 'progress' AND instr(text, '"' || level || '"')
    );

    -- Version 1 left nicknames in games that were played on from a review, and in free space.
    UPDATE belongings SET text = json_set(text, '$.names', json((
        SELECT json_group_array(
            CASE WHEN value IN (SELECT name FROM pupils) THEN 'Player ' || (seat.key + 1)
            ELSE value END
        ) FROM json_each(text, '$.names') AS seat
    ))) WHERE CASE WHEN key LIKE 'game:%' AND json_valid(text) THEN EXISTS (
        SELECT 1 FROM json_each(text, '$.names') WHERE value IN (SELECT name FROM pupils)
    ) END;
    ALTER TABLE school ADD unscrubbed INTEGER NOT NULL DEFAULT 0;
    UPDATE school SET unscrubbed = 1
    """,
    """
    ALTER TABLE classes ADD name TEXT NOT NULL DEFAULT '';
    ALTER TABLE classes ADD lesson INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE classes ADD course TEXT NOT NULL DEFAULT '';
    ALTER TABLE classes ADD edition INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE school ADD unsure INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE school ADD course_before TEXT;
    ALTER TABLE school ADD home_address TEXT NOT NULL DEFAULT '';
    CREATE TABLE courses (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        id TEXT NOT NULL,
        text TEXT NOT NULL,
        PRIMARY KEY (class, id)
    );

    ALTER TABLE pupils ADD full_name TEXT NOT NULL DEFAULT '';
    ALTER TABLE pupils ADD joined INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE aliases (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        name TEXT NOT NULL,
        PRIMARY KEY (pupil, name)
    );
    CREATE TABLE requests (
        token TEXT PRIMARY KEY,
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE
    );

    CREATE TABLE assignments (
        id TEXT PRIMARY KEY,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        title TEXT NOT NULL,
        course TEXT NOT NULL,
        questions TEXT NOT NULL,
        quiz INTEGER NOT NULL,
        listed INTEGER NOT NULL DEFAULT 0,
        created REAL NOT NULL
    );
    -- The assignment '' is all work outside any assignment.
    CREATE TABLE tries (
        assignment TEXT NOT NULL,
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        id TEXT NOT NULL,
        question TEXT NOT NULL,
        answer TEXT NOT NULL,
        won INTEGER,
        hints INTEGER NOT NULL,
        seconds INTEGER NOT NULL,
        at REAL NOT NULL,
        handed_in INTEGER NOT NULL,
        PRIMARY KEY (pupil, assignment, id)
    );

    -- The teacher's copy of each pupil's best stars, which the pupil cannot remove.
    CREATE TABLE stars (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        level TEXT NOT NULL,
        stars INTEGER NOT NULL,
        PRIMARY KEY (pupil, level)
    );
    REPLACE INTO stars SELECT pupil, star.key, star.value
    FROM belongings, json_each(CASE WHEN json_valid(text) THEN text ELSE '{}' END, '$.stars') star
    WHERE belongings.key = 'progress' AND typeof(star.key) = 'text'
        AND star.type = 'integer' AND star.value BETWEEN 1 AND 3
    """,
    """
    -- Friends who met by a link: a class with no teacher.
    CREATE TABLE parties (
        class INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE,
        bots TEXT NOT NULL DEFAULT '',
        rules TEXT NOT NULL DEFAULT 'standard',
        used REAL NOT NULL
    );
    ALTER TABLE seats ADD bot TEXT NOT NULL DEFAULT 'careful';
    ALTER TABLE seats ADD covered INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE presence ADD asleep INTEGER NOT NULL DEFAULT 0
    """,
    """
    -- Who is here is known to the one server, and is not stored.
    DROP TABLE presence;
    CREATE INDEX tries_by_assignment ON tries (assignment, pupil)
    """,
    """
    -- Each of the teacher's browsers has a key of its own. The one key of earlier versions was
    -- printed for all to see, so it now holds only on the server's own computer.
    CREATE TABLE desks (key TEXT PRIMARY KEY, anywhere INTEGER NOT NULL);
    INSERT INTO desks SELECT teacher_key, 0 FROM school;

    -- Who is yet to be erased from the backups: a pupil, or with none a whole class. In older
    -- backups a pupil also has the rows that were merged into theirs.
    CREATE TABLE erased (code TEXT NOT NULL, pupil INTEGER);
    CREATE TABLE merged (pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, spare INTEGER);

    -- A quiz runs until its teacher ends it. One that was off pupils' screens is taken as ended.
    ALTER TABLE assignments ADD ended INTEGER NOT NULL DEFAULT 0;
    UPDATE assignments SET ended = quiz AND NOT listed;

    -- When a pupil last did anything. It replaces classes.lesson.
    ALTER TABLE pupils ADD seen REAL;

    -- Tries are the one record of work. `key` is set where one counts for stars and misses, and
    -- `hidden` where only the teacher sees that, as after a pupil's reset.
    ALTER TABLE tries ADD misreading TEXT NOT NULL DEFAULT '';
    ALTER TABLE tries ADD shown INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tries ADD key TEXT NOT NULL DEFAULT '';
    ALTER TABLE tries ADD stars INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE tries ADD hidden INTEGER NOT NULL DEFAULT 0;
    UPDATE tries SET shown = 1 WHERE won = 0 AND answer = '';
    -- Totals become undated tries. A misreading is still held if no win follows it, so the misses
    -- that were got past come first, then the wins, and then the other misses.
    WITH RECURSIVE counted (n) AS (
        SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < (SELECT max(times) FROM misses)
    )
    INSERT INTO tries (
        assignment, pupil, question, answer, seconds, handed_in,
        id, won, hints, at, misreading, key, stars, hidden
    ) SELECT '', pupil, level, '', 0, 0, id, won, hints, at, misreading, level, stars, hidden FROM (
        SELECT CASE WHEN got_past THEN 0 ELSE 2 END AS turn, pupil, level,
            'miss ' || misses.rowid || ' ' || n AS id, 0 AS won, 0 AS hints, 0 AS at, misreading,
            0 AS stars, 1 AS hidden
        FROM misses JOIN counted ON n <= times
        UNION ALL
        SELECT 1, pupil, level, 'past ' || rowid, 1, 0, 0, '', 0, 1 FROM misses WHERE got_past
        UNION ALL
        SELECT 1, pupil, level, 'stars ' || rowid, 1, 0, 0, '', stars, 1 FROM stars
        UNION ALL
        SELECT 1, pupil, json_extract(value, '$.key'), json_extract(value, '$.id'),
            json_extract(value, '$.right'), json_extract(value, '$.hints'),
            json_extract(value, '$.at'), json_extract(value, '$.misreading'),
            json_extract(value, '$.stars'), 0
        FROM belongings, json_each(CASE WHEN belongings.key = 'progress' THEN tries_in(text) END)
    ) ORDER BY turn, at;
    DELETE FROM belongings WHERE CASE WHEN key = 'progress' THEN tries_in(text) NOTNULL END;
    CREATE INDEX tries_by_key ON tries (pupil, key, won, misreading, stars);
    DROP TABLE stars;
    DROP TABLE misses;

    -- What rosters and platforms call a pupil. `name` is the one that came with it in a download.
    CREATE TABLE ids (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        kind TEXT NOT NULL,
        id TEXT NOT NULL COLLATE NOCASE,
        name TEXT NOT NULL,
        PRIMARY KEY (pupil, kind, id)
    );
    CREATE INDEX ids_by_id ON ids (kind, id);
    -- Work that waits for the teacher. With a pupil, it is an old notebook's earlier results.
    CREATE TABLE unclaimed (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        assignment TEXT NOT NULL REFERENCES assignments ON DELETE CASCADE,
        pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
        digest TEXT NOT NULL UNIQUE,
        work TEXT NOT NULL
    );
    -- The assignments that came of a teacher's own notebook, and how that is recognised.
    CREATE TABLE own_notebooks (
        assignment TEXT PRIMARY KEY REFERENCES assignments ON DELETE CASCADE,
        heading TEXT NOT NULL,
        texts TEXT NOT NULL
    )
    """,
)
