"""What a write concerns. SQLite's triggers say so, and no caller can forget to.

A topic is a kind of thing, such as "table", or one of them, such as "table:7".
"""

from collections.abc import Iterator

SCHOOL, CLASS, PUPIL, WORK, TRIES, TABLE = "school", "class", "pupil", "work", "tries", "table"
MEMBERS = "members"  # of a class: which pupils and tables it has

# For each of the file's tables: the kinds of topic, each with the SQL for which one.
_CONCERNS = {
    "school": {SCHOOL: "0"},
    "desks": {SCHOOL: "0"},
    "erased": {SCHOOL: "0"},
    "merged": {PUPIL: "{row}.pupil"},
    "classes": {CLASS: "{row}.id"},
    "courses": {CLASS: "{row}.class"},
    "assignments": {CLASS: "{row}.class"},
    "parties": {CLASS: "{row}.class"},
    "pupils": {PUPIL: "{row}.id", MEMBERS: "{row}.class"},
    "aliases": {PUPIL: "{row}.pupil"},
    "ids": {PUPIL: "{row}.pupil"},
    "unclaimed": {TRIES: "{row}.assignment", WORK: "0"},
    "own_notebooks": {TRIES: "{row}.assignment"},
    "requests": {PUPIL: "{row}.pupil"},
    "presence": {PUPIL: "{row}.pupil"},
    "belongings": {PUPIL: "CASE WHEN {row}.key = 'profile' THEN {row}.pupil END"},
    "tries": {WORK: "{row}.pupil", TRIES: "{row}.assignment"},
    "tables": {TABLE: "{row}.id", MEMBERS: "{row}.class"},
    "seats": {TABLE: '{row}."table"', PUPIL: "{row}.pupil"},
}
_ROWS = {"INSERT": ["new"], "UPDATE": ["old", "new"], "DELETE": ["old"]}


def topic(kind: str, which: object) -> str:
    return f"{kind}:{which}"


def triggers() -> Iterator[str]:
    """They call `changed(kind, which)`, and last only as long as the connection."""
    for table, concerns in _CONCERNS.items():
        for event, rows in _ROWS.items():
            calls = ", ".join(
                f"changed('{kind}', {which.format(row=row)})"
                for kind, which in concerns.items()
                for row in rows
            )
            when = f"AFTER {event} ON {table}"
            yield f"CREATE TEMP TRIGGER {table}_{event} {when} BEGIN SELECT {calls}; END"
