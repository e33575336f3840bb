"""People who share a browser, and progress that moves as a file."""

import json
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.learning.progress.feats import Feats, read_feats
from pedro_widget.learning.progress.rival_records import Record
from pedro_widget.learning.puzzles.puzzle import Run
from pedro_widget.screens.maker.folder import DraftCourse
from pedro_widget.screens.play.shelf import entries
from pedro_widget.ui.start import contents
from tests.classroom.desk import add_names, give, saved
from tests.screens.driver import Driver, as_served
from tests.screens.homework import HOMEWORK, begun
from tests.screens.learning import solve

FIXTURES = Path(__file__).parents[1] / "fixtures"
ME = "Your face and name"


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def old_browser():
    stored = fixture("second-release/browser-storage.json")
    return {key.removeprefix("pedro:"): text for key, text in stored.items()} | {"language": "en"}


def things(you):
    session = you.session
    games = sorted((one.link, one.turns) for one in entries(session))
    return (
        session.log.stars(),
        games,
        read_feats(session.storage),
        session.storage.keys_from("work:"),
    )


NOTHING = {}, [], Feats(), []


def add(you, name):
    return you.press(ME, "Change player", "Somebody new").press("Done", name=name)


def file_of(you):
    return saved(you.press(ME), "Save my progress")


def load(you, data):
    return give(you.press(ME), "load-progress", "a.json", data)


def at_the_hub(login, stored):
    return Driver(as_served(), "", stored, f"https://hub.example.org/jh/user/{login}/pedro/")


def test_a_lone_player_is_never_asked_and_has_no_entry():
    you = solve(Driver.page("level=first-steps"))
    assert "Learn" in Driver.page("", you.stored).offers
    assert not [key for key in you.stored if key.startswith(("person", "@"))]


def test_what_was_stored_is_the_first_persons_and_the_second_starts_afresh():
    you = Driver.page("", old_browser())
    before = things(you)
    assert all(before)
    assert things(add(you, "Bea")) == NOTHING
    solve(you.press("Learn"))
    assert things(you.press("Home", ME, "Change player", "person:0")) == before


def test_a_new_tab_asks_and_then_follows_its_link_and_a_reload_does_not_ask():
    first = add(Driver.page(), "Bea")
    other = first.beside("level=first-steps")
    assert "Who is playing?" in other.text
    solve(other.press("Player 1"))
    assert [bool(one.reloaded().session.log.stars()) for one in (first, other)] == [False, True]
    assert "Who is playing?" in first.beside("friends").text


def test_homework_under_another_name_earns_another_persons_stars():
    ana = solve(begun(HOMEWORK).press("Start"))
    assert ana.session.log.stars()
    ana.press("All questions", "I am somebody else").press("That’s me", typed="Ben")
    assert ("0 of 3 done" in ana.text, ana.session.log.stars()) == (True, {})
    assert {"Ana López", "Ben"} < {*ana.beside("").offers}


def test_whoever_leaves_takes_only_their_own_things():
    before = things(you := Driver.page("", old_browser()))
    assert "Leave this browser" not in you.press(ME).offers
    solve(add(you.press("Close"), "Bea").press("Learn")).press("Home", ME)
    assert things(you.press("Leave this browser", "confirm")) == before
    assert not [key for key, text in you.stored.items() if text and key.startswith("@")]


def test_two_users_of_a_hub_neither_share_nor_see_each_other():
    ana = at_the_hub("ana", old_browser())
    ben = at_the_hub("ben%40school", ana.stored)
    assert all(things(ana))
    assert things(ben) == NOTHING
    solve(ben.press("Learn"))
    assert ben.press("Home", ME, "Change player").offers == ["Player 1", "Somebody new"]
    assert at_the_hub("ben@school", ben.stored).session.log.stars() == {"meet-pedro": 3}
    assert things(at_the_hub("ana", ben.stored)) == things(ana)


def test_a_lessons_page_goes_on_with_the_tabs_person(monkeypatch):
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    stored = add(Driver.page(), "Bea").stored
    widget = pedro.lesson("first-steps")
    you = Driver.of(widget)
    widget.listener({"url": "http://127.0.0.1/start.ipynb", "stored": stored})
    keys = [one["store"] for one in solve(you).requests if "store" in one]
    assert keys
    assert all(key.startswith("@") for key in keys)


def test_the_lessons_front_page_changes_player_and_takes_a_file(monkeypatch):
    data = file_of(solve(Driver.page("level=first-steps")).press("Home"))
    assert give(Driver.of(contents()), "load-progress", "a", data).session.log.stars()
    monkeypatch.setenv("VOILA_KERNEL_ID", "1")
    you = Driver.of(widget := contents())
    widget.listener({"url": "http://127.0.0.1/", "stored": fixture("people-v1.json")})
    assert [bool(you.press(name).session.log.stars()) for name in ("Player 1", "Bea")] == [0, 1]


def test_a_file_moves_everything_and_no_secret():
    secrets = {"teacher": "s3cret", "pupil:KKKKK": "s3cret", "friend": "s3cret"}
    old = Driver.page("", old_browser() | secrets)
    data = file_of(old)
    assert b"s3cret" not in data
    new = load(Driver.page(), data)
    assert things(new) == things(old)
    homework = new.beside(fixture("second-release/links.json")["assignment"])
    assert "2 of 3 done" in homework.press("I am Zoe Mueller").text


def test_loading_keeps_both_sides_and_adds_nothing_the_second_time():
    here = Driver.page("play=reckless,careful&seed=3")
    there = Driver.page(here.links[-1], here.stored)
    for you, card, level in ((here, "Up 1", "first-steps"), (there, "Down 1", "first-stone")):
        you.press(card, "Play cards").wait().session.site.follow(f"level={level}")
        solve(you.look().press("sound")).press("Home")
        you.session.storage.write("maker:mine", level)
    data = file_of(there)
    load(here, data).press("mine", "OK")
    stars, games, *_ = things(here)
    assert (len(stars), len(games), len(DraftCourse.all(here.session.storage))) == (2, 2, 2)
    before = dict(here.stored)
    assert load(here, data).press("mine").stored == before


def test_a_file_can_go_to_somebody_new():
    before = things(you := solve(Driver.page("level=first-steps")).press("Home"))
    other = Driver.page("", old_browser())
    assert things(load(you, file_of(other)).press("Somebody new")) == things(other)
    assert things(you.press("OK", ME, "Change player", "person:0")) == before


def test_joined_feats_keep_each_win_and_the_best_run():
    ours = Feats({"careful": Record(lost=frozenset({1, 2}))}, run=Run(1, 2))
    theirs = Feats({"careful": Record(won=frozenset({2}))}, run=Run(5, 9))
    assert theirs.joined(ours) == Feats({"careful": Record({2}, {1})}, run=Run(1, 2), best=9)


@pytest.mark.parametrize(
    "spoilt",
    [
        {"version": 2},
        {"format": "pedro-game"},
        {"texts": []},
        {"texts": {"sound": "on", "try:a": 1}},
        {"texts": {"sound": "on", "feats": "{"}},
    ],
)
def test_a_file_that_will_not_do_changes_nothing(spoilt):
    you = load(Driver.page(), json.dumps({"format": "pedro-save", "version": 1} | spoilt))
    assert ("file" in you.session.notice, you.stored) == (True, {})


def test_what_the_first_versions_stored_opens():
    assert all(things(load(Driver.page(), (FIXTURES / "save-v1.json").read_bytes())))
    bea = Driver.page("", fixture("people-v1.json")).press("Bea")
    assert bea.session.log.stars() == {"meet-pedro": 3}


def test_nor_do_they_share_the_marks_of_a_desk_with_no_server():
    teacher = Driver(as_served(), "assignments", {}, "https://hub.example.org/user/ms-holt/pedro/")
    add_names(teacher, "Anastasia")
    pupil = Driver(as_served(), "assignments", teacher.stored, "https://hub.example.org/user/b/")
    assert ("1 pupil" in teacher.text, "0 pupils" in pupil.text) == (True, True)
