import csv
import shutil
import sqlite3
import time
from random import Random

import pytest

from pedro_widget import PedroError
from pedro_widget.base.allowance import Allowance
from pedro_widget.classroom.door import Door
from pedro_widget.classroom.marks import report
from pedro_widget.classroom.people.codes import Doorbell
from pedro_widget.classroom.pupil import ClassLog, Pupil
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.screens.pupil.attendance import Attendance
from tests.classroom.playing import history, seated
from tests.learning.earning import note_miss
from tests.our_course import COURSE


def test_a_code_is_read_in_any_case_and_wrong_ones_slow_only_the_guesser(school):
    now, code = [0.0], school.running().code
    guesser = Door(school, Doorbell(clock=lambda: now[0]))
    for _ in range(3):
        with pytest.raises(PedroError, match="not the code"):
            guesser.knock("AAAAA")
    with pytest.raises(PedroError, match="Wait 5 seconds"):
        guesser.knock(code)
    with pytest.raises(PedroError, match="code first"):
        guesser.join("Eve")
    (other := Door(school)).knock(f" {code[:2]}-{code[2:]} ".lower())
    assert other.passed
    now[0] = 6
    guesser.knock(code)
    assert guesser.passed


def test_nicknames(join):
    typed = ["Ana", " ana ", "李明", "\u202eAna\u200b", "You", "Zoë"]
    names = ["Ana", "ana 2", "李明", "Ana 3", "You 2", "Zoë"]
    assert [join(name).entry().name for name in typed] == names
    for bad, message in [("x" * 21, "at most 20"), (" \u200d ", "Type a nickname")]:
        with pytest.raises(PedroError, match=message):
            join(bad)


def test_a_closed_door_keeps_out_only_new_pupils(teacher, join):
    ana = join("Ana")
    teacher.open_door(False)
    with pytest.raises(PedroError, match="closed"):
        join("Ben")
    assert ana.entry()


def test_a_move_code_works_once_and_retires_the_old_device(school, teacher, join):
    old = join("Ana")
    old.belongings.write("speed", "Fast")
    code = teacher.move_code(old.entry().id)
    new = Door(school).knock(code.lower())
    assert (new.entry().name, new.belongings.read("speed"), old.entry()) == ("Ana", "Fast", None)
    with pytest.raises(PedroError, match="no longer"):
        old.belongings.write("speed", "Slow")
    with pytest.raises(PedroError, match="not the code"):
        Door(school).knock(code)


def test_two_tabs_of_a_pupil_share_their_belongings_and_nobody_else_does(join, school):
    ana, ben = join("Ana"), join("Ben")
    one, two = ana.belongings, Pupil(school, ana.token).belongings
    assert two.read("speed") == ""
    one.write("speed", "Fast")
    assert (two.read("speed"), ben.belongings.read("speed")) == ("Fast", "")
    two.set_aside("speed")
    assert (one.read("speed"), one.read("damaged-1:speed")) == ("", "Fast")


@pytest.mark.parametrize(("pupils", "size"), [(1, 2), (7, 3), (30, 4), (13, 6)])
def test_dealing_seats_everybody_evenly(teacher, join, pupils, size):
    everybody = [join(f"P{n}") for n in range(pupils)]
    teacher.deal(size, Random(1))
    tables = {pupil.table() for pupil in everybody}
    people = [size - table.pupils.count(None) for table in tables]
    assert (sum(people), {len(table.pupils) for table in tables}) == (pupils, {size})
    assert max(people) - min(people) <= 1


def test_pupils_gather_at_their_own_table(join):
    ana, ben = join("Ana"), join("Ben")
    ana.open_table(3)
    ben.sit(ben.gathering()[0].id)
    assert not ana.table().record
    ben.start_table()
    assert ana.table().game().names == ("Ana", "Ben", "Careful")


def test_a_card_is_secret_final_and_must_be_legal(teacher, join):
    ana, ben = seated(teacher, join, 3, "Ana", "Ben")
    ana.choose(0, ["L2"])
    assert "L2" not in repr(ben.table())
    for pupil, move, cards in [(ana, 0, ["U1"]), (ben, 0, ["U1", "U2"]), (ben, 5, ["U1"])]:
        with pytest.raises(PedroError):
            pupil.choose(move, cards)
    ben.choose(0, ["R1"])
    assert history(ana)[0].cards[:2] == ("L2", "R1")


def test_new_tabs_from_one_address_do_not_bring_new_guesses(school):
    now, code = [0.0], school.running().code
    guesses = Allowance(0.5, 30, lambda: now[0])
    for _ in range(31):
        with pytest.raises(PedroError, match="not the code"):
            Door(school, Doorbell(guesses)).knock("AAAAA")
    with pytest.raises(PedroError, match="Wait 2 seconds"):
        Door(school, Doorbell(guesses)).knock(code)
    now[0] = 2
    (door := Door(school, Doorbell(guesses))).knock(code)
    assert door.passed


def test_a_copy_of_the_one_file_is_whole_in_mid_lesson(teacher, join, file):
    ana, *_ = [join(f"P{n}") for n in range(25)]
    teacher.deal(5, Random(1))
    ana.choose(0, ["L2"])
    copy = School(Database(shutil.copy(file, file.with_name("copy.sqlite"))))
    assert len(report.register(copy.db, copy.running().id, COURSE)) == 25
    assert Pupil(copy, ana.token).laid(ana.table()) == ["L2"]


def test_a_move_concerns_only_its_own_table(teacher, join):
    pupils = [join(f"P{n}") for n in range(6)]
    teacher.deal(3, Random(1))
    views = [Attendance(pupil) for pupil in pupils]
    pupils[0].choose(0, ["L2"])
    mates = [pupil.table().id == pupils[0].table().id for pupil in pupils]
    assert [view.stale for view in views] == mates
    assert sum(mates) == 3


def test_every_table_of_the_file_says_whom_a_write_concerns(school):
    tables = school.db.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    watched = school.db.rows("SELECT tbl_name FROM sqlite_temp_master WHERE type = 'trigger'")
    assert {row[0] for row in tables} - {row[0] for row in watched} == {"sqlite_sequence"}


def test_the_timer_plays_for_whoever_has_left(teacher, join, monkeypatch):
    ana, _ = seated(teacher, join, 3, "Ana", "Ben")
    ana.choose(0, ["R1"])
    teacher.set_timer(20)
    table, now = ana.table(), time.time()
    ana.mind_the_timer(table)
    assert not history(ana)
    monkeypatch.setattr(time, "time", lambda: now + 31)
    for _ in range(2):  # as two tabs would
        ana.mind_the_timer(table)
    assert [move.cards[0] for move in history(ana)] == ["R1"]


def test_a_bot_takes_a_removed_pupils_seat_and_their_name_is_gone(teacher, join, file):
    ana, ben = seated(teacher, join, 3, "Anastasia", "Benedict")
    name = ben.entry().name
    ana.choose(0, ["R1"])
    teacher.remove(ben.entry().id)
    assert history(ana)
    assert name not in "".join(sqlite3.connect(file).iterdump())


def test_a_paused_class_takes_no_cards(teacher, join):
    (ana,) = seated(teacher, join, 3, "Ana")
    teacher.pause(True)
    with pytest.raises(PedroError, match="paused"):
        ana.choose(0, ["U1"])


def test_the_report_shows_who_is_stuck_and_the_commonest_misreading(school, join):
    ana, ben = join("=1+1"), join("Ben")
    ana.move_to("lesson=quick&level=pedro-stays")
    for misreading in (None, "back-to-start", "pay-again"):
        note_miss(ClassLog(ana), "pedro-stays", misreading)
    note_miss(ClassLog(ben), "check-cost", "pay-again")
    pupils = report.register(school.db, school.running().id, COURSE)
    assert [pupil.stuck for pupil in pupils] == [True, False]
    assert report.misreadings(pupils) == [
        ("pay-again", ["=1+1", "Ben"]),
        ("back-to-start", ["=1+1"]),
    ]
    text = report.results_csv(school.db, school.running().id, COURSE).decode("utf-8-sig")
    rows = [(row["nickname"], row["misses"]) for row in csv.DictReader(text.splitlines())]
    assert rows == [("'=1+1", "3"), ("Ben", "1")]


def test_classes_are_resumed_reopened_and_deleted(school, join, file, monkeypatch):
    ana, first, now = join("Anastasia"), school.running(), time.time()
    school.resume_or_start()
    assert school.running() == first
    monkeypatch.setattr(time, "time", lambda: now + 86_400)
    school.resume_or_start()
    assert ana.entry()
    school.start()
    assert not ana.entry()
    school.reopen(first.code.lower())
    assert ana.entry()
    school.delete(first.code)
    assert first.id not in [one.id for one, _ in school.classes()]
    assert not any(b"Anastasia" in path.read_bytes() for path in file.parent.glob("class.*"))


def test_a_full_disk_is_a_clear_message_and_destroys_nothing(join):
    ana = join("Ana")
    ana.belongings.write("progress", "before")
    ana.school.db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(PedroError, match="disk is full"):
        ana.belongings.write("progress", "x" * 100_000)
    assert ana.belongings.read("progress") == "before"


@pytest.mark.parametrize("harm", ["garbage", "torn", "foreign", "newer"])
def test_a_file_that_cannot_be_used_is_left_as_it_is(file, harm):
    if harm != "foreign":
        Database(file).close()
    if harm in ("garbage", "torn"):
        data = file.read_bytes()
        file.write_bytes((b"" if harm == "garbage" else data[:5000]).ljust(len(data), b"?"))
    else:
        with sqlite3.connect(file) as other:
            other.execute("PRAGMA user_version = 99" if harm == "newer" else "CREATE TABLE t (x)")
        other.close()
    before = file.read_bytes()
    with pytest.raises(PedroError, match=r"damaged|another program|newer release"):
        Database(file)
    assert file.read_bytes() == before


def test_after_a_game_a_pupil_can_join_a_table_that_was_opened_before_it(join):
    ana, ben = join("Ana"), join("Ben")
    ana.open_table(2)
    ben.open_table(3)
    ben.start_table()
    while (game := ben.table().game()).state.loser is None:
        if game.state.faller is None:
            ben.choose(len(game.history), game.state.hands[0][-1:])
        else:
            ben.take(len(game.history), game.state.piranhas[0])
    ben.sit(ana.table().id)
    assert ben.table().names == ("Ana", "Ben")
