"""Home, the map, the ladder of rivals, the puzzle of the day and the run."""

import json
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

import pedro_widget as pedro
from pedro_widget.art.places import PLACES
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.learning.courses.course import Chapter, Course
from pedro_widget.learning.progress import feats
from pedro_widget.learning.progress.feats import Feats
from pedro_widget.learning.progress.rival_records import Record
from pedro_widget.learning.puzzles.puzzle import Run
from pedro_widget.screens.learn.trip import places
from pedro_widget.screens.links import Links
from tests.our_course import COURSE, LEVELS, QUICK_PATH
from tests.screens.driver import Driver, on
from tests.screens.learning import ONE_BITE, duel, miss, solve, sudden_death

V1 = (Path(__file__).parents[1] / "fixtures/feats-v1.json").read_text()
V2 = (Path(__file__).parents[1] / "fixtures/feats-v2.json").read_text()
DAY = date(2027, 3, 1)


def kept(you):
    return feats.loads(text) if (text := you.stored.get(feats.KEY)) else Feats()


def tally(you, rival="reckless"):
    return tuple(map(len, kept(you).rivals.get(rival, Record())))[:2]


# Home and the map


def test_a_newcomer_reads_few_words_and_has_every_way_in():
    you = Driver.page()
    assert len(you.text.split()) <= 35
    ways = {"learn", "play", "puzzles", "rivals", "set-up", "shelf", "together", "friends"}
    assert ways <= set(you.session.page.actions)
    assert "open" in you.press("Your games").session.page.actions


def test_home_tells_a_returning_player_what_comes_next():
    you = solve(Driver.page(f"lesson={QUICK_PATH[0]}", {feats.KEY: V1}))
    home = on(DAY + timedelta(1), "", you.stored)
    assert f"Next: {COURSE.title_of(QUICK_PATH[1])}" in home.text
    assert "Turtle challenges you!" in home.text
    assert "New today" in home.text
    assert "Carry on with your run" in on(DAY, "", you.stored).text


def standing(you):
    """The levels that Pedro stands on and that come next."""
    return [
        re.search(rf'pp-{mark}[^>]*data-act="level:([^"]+)"', you.html)[1]
        for mark in ("stood-on", "up-next")
    ]


def test_pedro_stands_where_the_learner_was_and_the_next_step_is_marked():
    assert standing(Driver.page("learn")) == [QUICK_PATH[0]] * 2
    you = solve(Driver.page(f"lesson={QUICK_PATH[0]}")).press("map")
    assert standing(you) == [*QUICK_PATH[:2]]
    assert f"{COURSE.title_of(QUICK_PATH[0])}, 3 stars" in you.offers
    assert {f"level:{step}" for step in COURSE.steps} <= set(you.session.page.actions)
    assert standing(you.press("Reset", "confirm")) == [QUICK_PATH[0]] * 2


def test_the_map_shows_any_course_without_a_home():
    steps = list(LEVELS)[:9]
    chapters = {"a": Chapter("<b>One</b>", "flag", tuple(steps)), "b": Chapter("Empty", "flag", ())}

    def greet(session, _):
        session.site = Links(session, Course("Mine", chapters, LEVELS))
        session.site.follow("learn")

    you = Driver(greet)
    assert "<b>One</b>" in you.text and "Home" not in you.offers
    assert you.press("Start").screen.level == LEVELS[steps[0]]


def test_no_place_comes_twice_while_another_is_left():
    for icons in (["flag"] * len(PLACES), [chapter.icon for chapter in COURSE.chapters.values()]):
        found = list(places(Chapter("", icon, ()) for icon in icons))
        assert len(set(found)) == min(len(icons), len(PLACES))


# Rivals


def test_beating_a_rival_brings_the_next_and_counts_once():
    you = Driver.page("rivals")
    assert [name for name in you.offers if name.startswith("Play")] == ["Play Monkey"]
    assert you.press("Play Monkey").game.names == ("You", "Reckless")
    you = duel(sudden_death(), win=True)
    assert "Turtle challenges you!" in you.text
    you = duel(you.reloaded().press("Menu", "undo"), win=True)
    assert tally(you) == (1, 0)
    assert you.press("Next rival").game.names == ("You", "Careful")
    assert {"Play Monkey", "Play Turtle"} <= set(you.press("Home", "Rivals").offers)
    assert "Beat Turtle first" in you.text


def test_a_game_in_two_tabs_counts_once_by_its_best_ending():
    one = sudden_death()
    two, three = one.beside(one.links[-1]), one.beside(one.links[-1])
    assert tally(duel(one, win=False)) == (0, 1)
    assert "Won 0, lost 1" in one.text
    assert tally(duel(two.hears_of_other_tabs(), win=True)) == (1, 0)
    assert tally(duel(three.hears_of_other_tabs(), win=False)) == (1, 0)


def test_a_win_with_a_hint_is_shown_as_one_even_after_a_reload():
    you = duel(sudden_death().press("Hint").reloaded(), win=True).press("Home", "Rivals")
    assert "Won 1 (1 with hints or undo), lost 0" in you.text
    assert "pp-art-bulb" in you.html and "pp-art-star" not in you.html
    assert "Play Turtle" in you.offers


def test_a_win_at_the_second_try_had_help_and_its_rematch_has_none():
    you = duel(duel(sudden_death(), win=False).press("Menu", "undo"), win=True)
    assert kept(you).rivals["reckless"] == Record({1}, set(), {1})
    assert not you.press("Rematch").screen.match.helped


def test_playing_on_from_an_earlier_turn_is_help():
    match = duel(sudden_death(), win=False).screen.match
    assert not match.helped and match.branch(0, 0).helped


def test_help_after_a_win_takes_nothing_from_it():
    you = duel(duel(sudden_death(), win=True).press("Menu", "undo"), win=True)
    assert kept(you).rivals["reckless"].unaided == {1}


def test_a_game_that_is_opened_finished_is_not_counted():
    you = duel(sudden_death(), win=True)
    del you.stored[feats.KEY]
    assert tally(you.reloaded()) == (0, 0)


def test_the_ladder_carries_on_with_a_duel_under_way():
    you = Driver.page("rivals").press("Play Monkey", "card:R1", "card:L1", "confirm-cards")
    assert you.press("Home", "Rivals", "Carry on against Monkey").game.history


def test_a_notebook_keeps_the_record_in_a_file_of_its_own(progress_file):
    you = duel(Driver.of(pedro.play("reckless", seed=1, rules=ONE_BITE)), win=True)
    file = progress_file.with_name("progress.feats.json")
    assert feats.loads(file.read_text()).rivals == {"reckless": Record(frozenset({1}))}
    assert not progress_file.exists()
    assert you.press("Rivals", "Play Turtle").game.names == ("You", "Careful")


def test_a_record_that_cannot_be_kept_stops_no_game(progress_file, monkeypatch):
    progress_file.touch()
    monkeypatch.setenv("PEDRO_PROGRESS", str(progress_file / "stars.json"))
    you = duel(Driver.of(pedro.play("reckless", seed=1, rules=ONE_BITE)), win=True)
    assert "PEDRO_PROGRESS" in you.text and "Next rival" in you.offers


# Puzzles


def test_the_days_puzzle_follows_the_players_calendar():
    early, late = (on(DAY, "puzzle=today", hour=hour).screen.level for hour in (0, 23))
    assert early == late != on(DAY + timedelta(1), "puzzle=today", hour=0).screen.level


def test_the_days_puzzle_is_shared_by_a_link_that_outlasts_the_day():
    you = on(DAY, "puzzle=today").press("Share")
    link = you.html.partition('value="http://localhost/?')[2].partition('"')[0]
    assert on(DAY + timedelta(1), link).screen.level == you.screen.level


@pytest.mark.parametrize("clock", [None, "noon", -1, 10**30, 1.5])
def test_a_browser_without_a_sound_clock_gets_the_servers_day(clock):
    you = Driver.page()
    you.tab.receive({"url": "http://localhost/?", "stored": {}, "clock": clock})
    assert you.session.host.today() == date.today()


def test_a_streak_grows_by_the_day_and_ends_when_one_is_missed():
    you = solve(on(DAY, "").press("Puzzles"))
    assert "1 day in a row" in solve(on(DAY, "puzzle=today", you.stored)).press("next").text
    you = solve(on(DAY + timedelta(1), "puzzle=today", you.stored))
    assert "2 days in a row" in on(DAY + timedelta(2), "puzzles", you.stored).text
    assert "in a row" not in on(DAY + timedelta(3), "puzzles", you.stored).text


def test_a_reload_neither_loses_a_run_nor_undoes_a_miss():
    you = solve(Driver.page("puzzles").press("Start a run")).press("Next puzzle")
    assert "hint" not in you.session.page.actions
    level, you = you.screen.level, you.reloaded()
    assert you.screen.level == level
    assert "The safe card was" in miss(you).text
    you = you.reloaded()
    assert (you.screen.level != level, kept(you).run[1:]) == (True, (1, 1))
    you = miss(miss(you).press("next")).press("next").reloaded()
    assert "A new best: 1!" in you.text
    assert (kept(you.press("Start a run")).run[1:], kept(you).best) == ((0, 0), 1)


def test_a_second_tab_cannot_answer_a_missed_puzzle_again():
    one = Driver.page("puzzle=run")
    two = one.beside("puzzle=run&start")
    miss(one)
    assert "went on in another tab" in solve(two.hears_of_other_tabs()).text
    assert kept(two).run[1:] == (0, 1)


def test_a_run_grows_harder():
    dealt = [Run(1, solved).puzzle() for solved in (0, 2, 4, 7, 10, 99)]
    assert [(one.difficulty, len(one.level.start.hands[one.level.me])) for one in dealt] == [
        *[("easy", 3), ("easy", 4), ("medium", 4)],
        *[("medium", 5), ("hard", 4), ("hard", 6)],
    ]


def test_a_pupils_feats_are_kept_in_the_class(tmp_path):
    school = School(Database(tmp_path / "class.sqlite"))
    school.resume_or_start()
    ana = Driver(for_a_class(school, "http://localhost/"), f"class={school.running().code}")
    solve(ana.press("Join", typed="Ana").press("Puzzles")).press("next", "Start a run")
    assert "2 lives left" in miss(ana).press("next").html
    assert "Carry on with your run" in ana.press("Home").text
    assert feats.read_feats(ana.session.storage).days == {date.today()}
    assert feats.KEY not in ana.stored


# What is stored


def test_each_version_is_read_and_the_latest_is_written():
    rivals = {"reckless": Record(frozenset({7, 41}), frozenset({3})), "careful": Record(lost={-5})}
    days = frozenset({DAY - timedelta(1), DAY})
    assert feats.loads(V1) == Feats(rivals, days, Run(12, 4, 1), 9)
    rivals["reckless"] = rivals["reckless"]._replace(helped={41})
    assert (read := feats.loads(V2)) == Feats(rivals, days, Run(12, 4, 1), 9)
    assert json.loads(feats.dumps(read)) == json.loads(V2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("}", ""),
        ('"version": 1', '"version": 3'),
        ("2027-03-01", "2027-13-01"),
        ("41", '"41"'),
        ('"missed": 1', '"missed": -1'),
        ('"best"', '"beast"'),
        ('{"won": [], "lost": [-5]}', "3"),
    ],
)
def test_damaged_or_newer_feats_are_set_aside(old, new):
    text = V1.replace(old, new)
    for link in ("", "puzzle=run"):
        you = Driver.page(link, {feats.KEY: text})
        assert "set aside" in you.text
        assert (you.stored["damaged-1:feats"], kept(you).rivals) == (text, {})
