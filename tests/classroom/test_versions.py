"""A class file of every version opens whole."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from pedro_widget.classroom.courses import Courses
from pedro_widget.classroom.friend import Friend
from pedro_widget.classroom.marks import report
from pedro_widget.classroom.marks.markbook import Markbook
from pedro_widget.classroom.pupil import Pupil
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.classroom.store.schema import MIGRATIONS
from tests.classroom.desk import own_notebook
from tests.classroom.old_files import FIXTURES, copied
from tests.classroom.playing import games, history
from tests.classroom.taking_in import Room, moodle
from tests.our_course import COURSE


def dump(file):
    with closing(sqlite3.connect(file)) as sql:
        return [*sql.iterdump(), *sql.execute("PRAGMA user_version")]


def test_a_version_1_file_opens_whole(file):
    shutil.copy(FIXTURES / "class-v1.sqlite", file)
    school = School(Database(file))
    ana, ben = report.register(school.db, school.running().id, COURSE)
    assert (ana.name, ana.stars, ben.misreadings) == ("Ana", {"first-steps": 3}, {"pay-again"})
    Pupil(school, "ben").choose(1, ["U1"])
    assert [move.cards[-1] for move in history(Pupil(school, "ana"))][1] == "L1"


def test_the_results_are_those_of_the_first_release_byte_for_byte(file):
    shutil.copy(FIXTURES / "first-release/class.sqlite", file)
    school = School(Database(file))
    results = report.results_csv(school.db, school.running().id, COURSE)
    without_later_columns = re.sub(rb"(,[^,\r\n]*){12}(?=\r?\n)", b"", results)
    assert without_later_columns == (FIXTURES / "first-release/class.csv").read_bytes()


@pytest.mark.parametrize("name", ["class-v1.sqlite", "first-release/class.sqlite"])
def test_the_migration_keeps_every_value(file, name):
    tables = ("classes", "school", "pupils", "belongings", "tables", "seats")
    with closing(sqlite3.connect(copied(name, file))) as old:
        before = {table: old.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
    # Progress and misses become tries, which the results show.
    before["belongings"] = [row for row in before["belongings"] if row[1] != "progress"]
    db = Database(file)
    assert db.rows("PRAGMA user_version")[0][0] == len(MIGRATIONS)
    for table, rows in before.items():
        assert [row[: len(rows[0])] for row in db.rows(f"SELECT * FROM {table}")] == rows


def test_the_migration_carries_over_a_summons_mastery_and_a_played_on_game(file):
    game = json.dumps({"names": ["Ana", "Careful", "Ben"], "moves": [{"take": "A1"}]})
    copied(
        "class-v1.sqlite",
        file,
        "UPDATE pupils SET summons = 'lesson=pay' WHERE id = 1",
        "INSERT INTO misses VALUES (1, 'first-steps', 'seat-order', 1)",
        f"INSERT INTO belongings VALUES (1, 'game:play', '{game}'), (2, 'game:play', '{{')",
    )
    school = School(Database(file))
    ana, _ = report.register(school.db, school.running().id, COURSE)
    assert (ana.place, ana.misreadings, ana.got_past) == ("lesson=pay", set(), {"seat-order"})
    assert json.loads(Pupil(school, "ana").belongings.read("game:play")) == {
        "names": ["Player 1", "Careful", "Player 3"],
        "moves": [{"take": "A1"}],
    }
    assert Pupil(school, "ben").belongings.read("game:play") == "{"


def test_a_migration_that_breaks_off_changes_nothing(file, monkeypatch):
    before = dump(copied("class-v1.sqlite", file))
    monkeypatch.setattr(
        "pedro_widget.classroom.store.database.MIGRATIONS", (*MIGRATIONS, "NONSENSE")
    )
    with pytest.raises(sqlite3.OperationalError):
        Database(file)
    assert dump(file) == before


def test_a_migration_whose_process_dies_loses_nothing(file):
    before = dump(copied("class-v1.sqlite", file))
    dying = """
import os, sys
from pedro_widget.classroom.store.database import Database
run = Database.rows
def rows(db, query, *values):
    if query.startswith("PRAGMA user_version ="):
        os._exit(9)
    return run(db, "PRAGMA cache_size = 1") or run(db, query, *values)  # so that pages are written
Database.rows = rows
Database(sys.argv[1])
"""
    assert subprocess.run([sys.executable, "-c", dying, file], check=False).returncode == 9
    assert Path(f"{file}-journal").stat().st_size
    assert dump(file) == before
    assert Pupil(School(Database(file)), "ana").entry().name == "Ana"


def test_a_version_4_file_of_friends_opens_whole(file):
    db = Database(copied("class-v4.sqlite", file))
    (code, token), *_ = db.rows("SELECT code, token FROM classes, pupils ORDER BY pupils.id")
    party, ana = (friend := Friend(db, code, token.removeprefix(code))).read()
    assert (party.rules, party.table.names) == ("simple", ("Ana", "Ben", "Trapper"))
    assert (party.table.turns, party.table.covered, ana.face) == (1, [1], "jaguar")
    friend.choose(1, ["U1"])
    assert friend.read()[0].table.turns == 2


@pytest.mark.parametrize("version", [3, 5])
def test_a_file_with_marks_opens_whole(file, version):
    school = School(Database(copied(f"class-v{version}.sqlite", file)))
    number = school.running().id
    assert Courses(school.db, number).current().title == "River maths"
    assert Markbook(school.db, number).csv().decode("utf-8-sig").splitlines() == [
        "pupil,Stones: score,Stones: maximum,Stones: first-try score,Stones: hints,Stones: date,id",
        "Ana López,1,3,0,0,2026-06-01,",
        "Ben Lee,,,,,,",
    ]


def test_a_version_6_file_keeps_ids_own_notebooks_and_waiting_work(file):
    room = Room(file=copied("class-v6.sqlite", file))
    room.answer().take({moodle("Mira Holt", 41): own_notebook(*"abcd")})
    assert room.scores == {
        "Ana López": [1],
        "Mira Holt (41)": [4],
        "Mira Holt (42)": [2],
        "Zoë Roth": [3],
    }


def test_a_version_2_file_opens_whole(file):
    school = School(Database(copied("class-v2.sqlite", file)))
    ana, ben, _ = report.register(school.db, school.running().id, COURSE)
    assert (ana.got_past, ben.misreadings) == ({"seat-order"}, {"pay-again"})
    assert (ana.stars, school.running().summons) == ({"first-steps": 3}, "table")
    assert games(school) == {"Ana": (0, 0, 0), "Ben": (0, 0, 0), "Cy": (0, 0, 1)}
    Pupil(school, "ben").choose(1, ["U1"])
    assert [(move.names, move.cards[-1]) for move in history(Pupil(school, "ana"))[:2]] == [
        (("Ana", "Ben", "Cy", "Player 4"), "R1"),
        (("Ana", "Ben", "Turtle for Cy", "Turtle for Player 4"), "R1"),
    ]
