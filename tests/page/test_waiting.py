"""Slow work, with a runner whose jobs are done when a test says."""

import pickle

import pytest

from pedro_widget.base import slow
from pedro_widget.base.slow import JobOutcome, Unfinished
from pedro_widget.learning.courses.file import built_in
from pedro_widget.learning.levels.link import level_code
from pedro_widget.learning.proof import solver
from pedro_widget.page import waiting
from pedro_widget.screens.maker.draft import STARTER
from pedro_widget.screens.maker.folder import level_text
from tests.screens.big_levels import CHANCES, CROWD, FIVE_RIVALS, TOO_BIG
from tests.screens.driver import Driver


class Elsewhere:
    """Jobs and outcomes are pickled, as they are for a worker."""

    def __init__(self, you):
        self.jobs, self.begun = [], 0
        you.session.host = you.session.host._replace(runner=self)

    def __call__(self, job, pulse, finish):
        self.jobs.append(one := (pickle.loads(pickle.dumps(job)), pulse, finish))
        self.begun += 1
        return lambda: self.jobs.remove(one)

    def pulse(self, share=None):
        self.jobs[0][1](share)

    def finish(self, outcome=None):
        while self.jobs:
            job, _, finish = self.jobs.pop(0)
            finish(outcome or pickle.loads(pickle.dumps(job.run(lambda _: None))))


def arrive(you, link):
    you.tab.receive({"url": f"http://localhost/?{link}", "stored": {}})
    return you


@pytest.fixture
def you():
    return Driver.page("", {"maker:a:b": level_text(STARTER)})


@pytest.fixture
def runner(you):
    return Elsewhere(you)


@pytest.fixture
def nothing_is_quick(monkeypatch):
    monkeypatch.setattr(waiting, "QUICK_MOVES", 0)


def test_a_slow_link_shows_progress_only_once_it_has_taken_a_while(you, runner):
    home = you.html
    arrive(you, f"own={level_code(CROWD)}")
    assert you.html == home
    runner.pulse(0.25)
    assert "Just a moment" in you.text
    assert 'value="20"' in you.html
    assert list(you.session.page.actions) == ["cancel"]
    runner.finish()
    assert you.screen.level == CROWD
    assert "Just a moment" not in you.text


@pytest.mark.parametrize(
    "leave",
    [
        lambda you: you.press("Cancel"),
        lambda you: arrive(you, "learn"),
        lambda you: you.session.end(),
    ],
)
def test_a_job_is_cancelled_and_its_late_outcome_is_ignored(you, runner, leave):
    arrive(you, f"own={level_code(CROWD)}")
    runner.pulse()
    ((_, _, finish),) = runner.jobs
    leave(you)
    screen = you.screen
    finish(JobOutcome())
    assert (runner.jobs, you.screen) == ([], screen)


def test_a_refusal_that_comes_later_is_worded_as_one_that_comes_at_once(you, runner, monkeypatch):
    monkeypatch.setattr(solver, "MAX_MOVES", 1000)
    arrive(you, f"own={level_code(TOO_BIG)}")
    runner.finish()
    assert you.session.notice.startswith("This link does not work. This level is too big")


def test_a_job_speaks_its_sessions_language(you, runner, nothing_is_quick):
    you.session.language = "de"
    arrive(you, f"own={level_code(FIVE_RIVALS)}")
    assert runner.jobs[0][0].language == "de"
    runner.finish()
    assert "cannot be solved" not in you.session.notice != ""


def test_a_host_with_no_workers_shows_a_sign_of_life_and_keeps_the_time_limit(you, monkeypatch):
    shown, show = [], you.session.host.show
    monkeypatch.setattr(slow, "PULSE", -1)

    def keep(page):
        show(page)
        shown.append(you.text)
        monkeypatch.setattr(slow, "MAX_SECONDS", -1)

    you.session.host = you.session.host._replace(show=keep)
    arrive(you, f"own={level_code(TOO_BIG)}")
    assert "Just a moment" in shown[0]
    assert "Cancel" not in shown[0]
    assert "took too long" in shown[-1]


def test_the_maker_is_used_while_it_proves_and_only_the_last_level_is_proved(
    you, runner, nothing_is_quick
):
    arrive(you, "make=a&edit=b").press("square:G5", "square:G4")
    assert "Let me think" in you.text
    assert (runner.begun, len(runner.jobs)) == (3, 1)
    you.press("tab:1")
    assert runner.begun == 3
    runner.finish()
    assert "It can be solved" in you.text
    you.press("Try it")
    assert (runner.begun, you.screen.level.goal) == (3, STARTER.goal)


def test_a_lost_job_is_told_and_not_begun_again_until_the_screen_is(you, runner, nothing_is_quick):
    arrive(you, "make=a&edit=b")
    runner.finish(JobOutcome(error=Unfinished("It is gone.")))
    assert "It is gone." in you.press("tab:1").text
    assert runner.begun == 1
    arrive(arrive(you, ""), "make=a&edit=b")
    runner.finish()
    assert "It can be solved" in you.text


def test_a_drawing_that_has_to_wait_offers_the_way_home(you, runner):
    arrive(you, f"own={level_code(CHANCES)}")
    while you.session.waiting.holds_an_action:
        job, _, finish = runner.jobs.pop()
        finish(job.run(lambda _: None))
    runner.pulse()
    assert "Just a moment" in you.text
    assert "Home" in you.offers
    runner.finish()
    assert "in 1728" in you.text


def played(name, you, settle):
    """With a hint, and then always the first card or answer."""
    arrive(you, f"level={name}")
    settle()
    you.press("hint")
    settle()
    while not you.screen.attempt.verdict:
        kinds = ("confirm-cards", "answer", "card:", "square:")
        offered = [
            one for kind in kinds for one in you.session.page.actions if one.startswith(kind)
        ]
        chosen = you.screen.laid.table.selection.chosen if you.screen.laid.table.selection else ()
        you.press(next(one for one in offered if one.removeprefix("card:") not in chosen))
        settle()
    attempt = you.screen.attempt
    return attempt.moves, attempt.slips, you.text


@pytest.mark.parametrize("name", built_in().levels)
def test_our_levels_play_the_same_if_every_step_has_to_wait(name, you, runner, monkeypatch):
    at_once = played(name, Driver.page(), lambda: None)
    monkeypatch.setattr(waiting, "QUICK_MOVES", 0)
    assert played(name, you, runner.finish) == at_once


def test_a_game_goes_the_same_if_its_bots_have_to_be_waited_for(you, runner, monkeypatch):
    link = "play=shark,shark&seed=3"
    other = Driver.page(link).press("card:U1", "Play cards")
    monkeypatch.setattr(waiting, "QUICK_MOVES", 0)
    arrive(you, link).press("card:U1", "Play cards")
    runner.finish()
    assert runner.begun == 2
    assert you.game.history == other.game.history


def test_everyday_work_needs_no_worker(you, runner):
    arrive(you, "make=a&edit=b").press("square:G5", "Try it", "hint")
    for seed in range(5):
        arrive(you, f"puzzle=hard&seed={seed}").press("hint")
        you.press(next(one for one in you.session.page.actions if one.startswith("card:")))
        arrive(you.press("Play cards"), you.links[-1])
    arrive(you, "play=shark&seed=1").press("hint", "Play cards")
    assert runner.begun == 0
