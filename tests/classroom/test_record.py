"""What the desk and the CSV say is true, and what is erased is gone."""

from random import Random

import pytest

from pedro_widget import PedroError
from pedro_widget.classroom.marks import report
from pedro_widget.classroom.marks.tries import Tries
from pedro_widget.classroom.pupil import ClassLog
from pedro_widget.learning.progress.place import Pen, Place
from tests.classroom.playing import games, history, on_the_brink, results, seated
from tests.learning.earning import award, note_miss
from tests.our_course import COURSE
from tests.screens.learning import answer, solve


@pytest.fixture
def fallen(school, teacher, join, monkeypatch):
    """The first of three must take the piranha that loses the game, as in an older file."""
    pupils = seated(teacher, join, 3, "Ana", "Ben", "Cy")
    on_the_brink(school)
    with monkeypatch.context() as patch:
        patch.setattr("pedro_widget.classroom.tables.tables.last_piranha", lambda _: None)
        for pupil in pupils:
            pupil.choose(0, ["R1"])
    return pupils


def test_the_fall_that_loses_the_game_waits_for_no_piranha(school, teacher, join):
    pupils = seated(teacher, join, 3, "Ana", "Ben", "Cy")
    on_the_brink(school)
    for pupil in pupils:
        pupil.choose(0, ["R1"])
    assert games(school)[pupils[0].entry().name] == (0, 1, 0)


def on_disk(file, name):
    return any(name.encode() in path.read_bytes() for path in file.parent.glob("class.*"))


@pytest.mark.parametrize("how", ["leave", "sign out", "another table", "deal", "send all"])
def test_a_fall_counts_however_its_game_is_broken_off(school, teacher, fallen, how):
    loser, *winners = [pupil.entry().name for pupil in fallen]
    {
        "leave": fallen[0].leave_table,
        "sign out": fallen[0].sign_out,
        "another table": lambda: fallen[0].open_table(2),
        "deal": lambda: teacher.deal(2, Random(1)),
        "send all": lambda: teacher.send_to("pay", COURSE),
    }[how]()
    assert games(school) == {loser: (0, 1, 0)} | dict.fromkeys(winners, (1, 0, 0))


def test_the_desk_names_a_loser_who_has_left_though_all_the_others_left_first(school, fallen, desk):
    loser, *winners = [pupil.entry().name for pupil in fallen]
    assert f"Waiting for {loser} to take a piranha" in desk.look().text
    for pupil in reversed(fallen):
        pupil.leave_table()
    assert f"{loser} lost" in desk.look().text
    assert games(school) == {loser: (0, 1, 0)} | dict.fromkeys(winners, (1, 0, 0))


@pytest.mark.parametrize("finished", [False, True])
def test_a_removed_loser_loses_namelessly(teacher, fallen, desk, finished):
    if finished:
        fallen[0].take(1, fallen[0].table().game().state.piranhas[0])
    teacher.remove(fallen[0].entry().id)
    assert "Player 1 lost" in desk.look().text
    assert {move.names[0] for move in history(fallen[1])} == {"Player 1"}


@pytest.mark.parametrize(("laid", "result"), [(True, (0, 1, 0)), (False, (0, 0, 1))])
def test_a_result_goes_to_whoever_chose_the_deciding_card(school, teacher, join, laid, result):
    leaver, *others = seated(teacher, join, 3, "Ana", "Ben", "Cy")
    on_the_brink(school)
    if laid:
        leaver.choose(0, ["R1"])
    leaver.leave_table()
    for pupil in others:
        pupil.choose(0, ["R1"])
    assert games(school)[leaver.entry().name] == result


def test_each_move_keeps_the_name_of_whoever_made_it(teacher, join):
    leaver, other = seated(teacher, join, 2, "Ana", "Ben")
    name = leaver.entry().name
    leaver.choose(0, ["U1", "L1"])
    leaver.leave_table()
    other.choose(0, ["D1"])
    other.choose(1, ["U1", "R1"])
    assert [move.names[0] for move in history(other)[:2]] == [name, f"Turtle for {name}"]
    teacher.remove(leaver.entry().id)
    assert [move.names[0] for move in history(other)[:2]] == ["Player 1", "Turtle for Player 1"]


def test_no_pupil_can_pass_for_the_bot(join):
    assert join("careful").entry().name == "careful 2"


def test_a_misreading_is_held_until_it_is_got_past_and_can_come_back(school, desk, pupil):
    def columns():
        return [results(school)["Ana"][head] for head in ("misreadings", "got past")]

    ana, words = pupil("Ana"), "you keep your old stones"
    desk.press("Chapter", value="pay").press("Send all")
    answer(ana.look(), "5")
    assert (columns(), "Got past" in desk.look().text) == ([words, ""], False)
    solve(ana.press("Try again"))
    assert columns() == ["", words]
    assert words in desk.look().text.partition("None just now. Got past")[2]
    answer(ana.press("Play again"), "5")
    assert columns() == [words, ""]


def test_only_a_level_about_a_misreading_gets_a_pupil_past_it(school, join):
    ana = join("Ana")
    note_miss(ClassLog(ana), "check-cost", "pay-again")
    award(ClassLog(ana), "first-steps")
    assert not results(school)["Ana"]["got past"]
    award(ClassLog(ana), "free-stones")
    assert not results(school)["Ana"]["misreadings"]


@pytest.mark.parametrize("how", ["pause", "away"])
def test_time_that_a_pupil_could_not_work_makes_nobody_stuck(
    school, teacher, join, wait, close_tabs, how
):
    def stuck():
        return report.register(school.db, school.running().id, COURSE)[0].stuck

    (ana := join("Ana")).move_to("lesson=quick&level=first-steps")
    wait(100)
    teacher.pause(True) if how == "pause" else close_tabs("Ana")
    wait(240)
    assert not stuck()
    teacher.pause(False) if how == "pause" else ana.enter()
    wait(70)
    assert not stuck()
    wait(20)
    assert stuck()


def test_one_pupils_damaged_data_does_not_hide_the_class(school, teacher, join, tab):
    ana, _ = seated(teacher, join, 2, "Ana", "Ben")
    ana.belongings.write("progress", "{")
    ana.move_to("lesson=gone&level=gone")
    note_miss(ClassLog(ana), "gone", "gone")
    school.db.rows("UPDATE tables SET record = '{'")
    desk = tab(f"teacher={school.desks.invite()}")
    assert ("2 pupils" in desk.text, desk.session.notice) == (True, "")
    assert results(school).keys() == {"Ana", "Ben"}


@pytest.mark.parametrize("how", ["rename", "remove", "delete"])
def test_an_erased_name_leaves_the_file_and_its_log(school, teacher, join, file, how):
    school.db.rows("PRAGMA secure_delete = OFF")  # so that free space surely holds a copy
    number = join("Anastasia").entry().id
    join("Ben")
    assert on_disk(file, "Anastasia")
    {
        "rename": lambda: teacher.rename(number, "A much longer name"),
        "remove": lambda: teacher.remove(number),
        "delete": lambda: school.delete(school.running().code),
    }[how]()
    assert not on_disk(file, "Anastasia")


def test_an_erasure_that_a_full_disk_holds_up_is_shown_and_finished_later(
    teacher, join, file, desk, monkeypatch
):
    db, number = teacher.school.db, join("Anastasia").entry().id

    def no_room_for_a_copy(query, *values, rows=db.rows):
        if query == "VACUUM":
            raise PedroError("The disk is full.")
        return rows(query, *values)

    with monkeypatch.context() as full:
        full.setattr(db, "rows", no_room_for_a_copy)
        teacher.remove(number)
    assert "may still be on the disk" in desk.look().text
    db.scrub()
    assert "may still be on the disk" not in desk.look().text
    assert not on_disk(file, "Anastasia")


def test_a_game_played_on_from_a_review_holds_no_nickname_and_counts_on_no_ladder(
    school, tab, fallen
):
    fallen[0].leave_table()
    you = tab("table", {f"pupil:{school.running().code}": fallen[1].token})
    assert "Ana" in you.press("Review").text
    you.press("Try this turn")
    assert you.game.names == ("Careful", "You", "Careful 2")
    kept = "".join(row[0] for row in school.db.rows("SELECT text FROM belongings"))
    assert [name in kept for name in ("Careful 2", "Ana", "Ben", "Cy")] == [True] + [False] * 3
    you.finish(Random(1))
    assert "feats" not in {row[0] for row in school.db.rows("SELECT key FROM belongings")}


def test_a_table_that_was_cleared_plays_no_more(teacher, join):
    ana, _ = seated(teacher, join, 2, "Ana", "Ben")
    table = ana.table()
    teacher.send_to("pay", COURSE)
    teacher.tables.hurry(table.id, table.since)
    assert not teacher.tables.get(table.id).game().history
    with pytest.raises(PedroError, match="not at a table"):
        ana.choose(0, ["U1", "L1"])


def test_every_connection_asks_macos_to_really_write(join):
    assert join("Ana").school.db.rows("PRAGMA fullfsync")[0][0] == 1


def test_with_a_full_disk_a_quiz_shows_no_verdict_until_it_is_stored(school, teacher, pupil):
    ana = pupil("Ana")
    teacher.send_to_work(quiz := teacher.book.set("Quiz", COURSE, ["check-cost"], quiz=True))
    ana.look().press("Start")
    school.db.rows("PRAGMA query_only = ON")
    assert "may not be written" in answer(ana, "5").session.notice
    assert "Oops" not in ana.text and not teacher.book.marks(quiz)
    school.db.rows("PRAGMA query_only = OFF")
    solve(ana.press("OK"))
    assert [one.first_try for one in teacher.book.marks(quiz).values()] == [1]


def test_a_win_is_one_row_and_outlasts_its_assignment_and_a_reset(school, teacher, pupil):
    ana = pupil("Ana")
    teacher.send_to_work(work := teacher.book.set("Week 1", COURSE, ["first-steps"]))
    solve(ana.look().press("Start", "Hint"))
    assert len(school.db.rows("SELECT 1 FROM tries")) == 1
    teacher.book.delete(work)
    assert ana.session.log.stars() == {"first-steps": 2}
    ana.session.log.reset()
    assert (ana.session.log.stars(), results(school)["Ana"]["first-steps"]) == ({}, "2")


def test_tries_say_which_were_made_in_class(school, teacher, join):
    work, log = teacher.book.set("Week 1", COURSE, ["first-steps"]), ClassLog(ana := join("Ana"))
    made = Pen(Place(log, work.id, "first-steps", key="first-steps")).answered("U1", False)
    for one in (made, made._replace(id="home", right=True, stars=3)):
        Tries(school.db).add(ana.entry().id, work.id, one, handed_in=True)
    assert [one.handed_in for one in log.tries(work.id)] == [False, True]
    assert not log.stars()
