"""The worker's Python, with no browser and no Pyodide."""

import json
import sys
from random import Random

import pytest

from pedro_widget.art.river import centre, size
from pedro_widget.engine import Square
from pedro_widget.hosts.pyodide.worker import WebWorker
from tests.our_course import COURSE, LEVELS
from tests.screens.driver import Driver
from tests.screens.homework import HOMEWORK

WITH_NUMPY = [
    *(f"bots.analysis.{name}" for name in ("expecting", "odds", "plans", "search")),
    "bots.coach.hint",
]
GAME = "play=shark,careful&seed=1"


class Visitor(Driver):
    """Whatever needs NumPy cannot be imported until the worker unpacks that."""

    def __init__(self, patch, query="", stored=None):
        self.posted, self._traits, hidden = [], {}, {}
        for name in (f"pedro_widget.{name}" for name in WITH_NUMPY):
            hidden[name] = __import__(name, fromlist=["_"])
        for name in hidden:
            patch.setitem(sys.modules, name, None)
        patch.setattr("pedro_widget.screens.review.review.IN_BROWSER", True)
        self.worker = WebWorker(COURSE, self._hear, lambda: sys.modules.update(hidden))
        self.session = self.worker.session
        self.open(query, stored)

    def open(self, query, stored=None):
        url = f"http://localhost/?{query}"
        self.worker.receive({"message": {"url": url, "stored": stored or {}}})
        return self

    def given_numpy(self):
        self.worker.receive({"numpy": 1, "whole": True})
        return self.wait()

    @property
    def _shown(self):
        return self._traits["stage"]["_html"], self._traits["hand"]["_html"]

    def _hear(self, message, _data):
        self.posted.append(message := json.loads(json.dumps(message)))
        self._traits.setdefault(message.get("to"), {}).update(message.get("set", {}))

    def _act(self, name, fields):
        self.worker.receive({"from": "stage", "message": {"act": name, "fields": fields}})


@pytest.mark.slow
def test_no_press_anywhere_needs_numpy_before_it_has_come(monkeypatch):
    you, rng = Visitor(monkeypatch), Random(1)
    links = ["", "learn", "puzzles", "puzzle=easy", "rivals", "shelf", "together", "make", GAME]
    links += [HOMEWORK.link, f"lesson={COURSE.guided_game}", *(f"level={n}" for n in LEVELS)]
    for link in links:
        you.open(link)
        for _ in range(4):
            assert "ModuleNotFoundError" not in you.session.notice, link
            offers = sorted(you.session.page.actions.keys() - {"home", "sound"})
            you._act(rng.choice(offers or ["home"]), {})


@pytest.mark.parametrize("link", [GAME, f"lesson={COURSE.guided_game}", "rivals=trapper&small"])
def test_a_game_waits_for_numpy_and_says_how_its_download_goes(monkeypatch, link):
    you = Visitor(monkeypatch, link, {"odds": "random"})
    you.worker.receive({"numpy": 0.4})
    assert 'value="40"' in you.html
    you.worker.receive({"numpy": None})
    assert "A download failed" in you.text
    assert {"fetch": "numpy"} in you.press("Try again").posted
    assert "Up 1" in you.given_numpy().offers


def test_numpy_is_loaded_while_a_move_plays(monkeypatch):
    you = Visitor(monkeypatch, "learn=on").given_numpy()
    you.worker.receive({"idle": True})
    assert "Up 1" in you.press("Home", "Play").offers


def test_what_cannot_work_is_not_offered(monkeypatch):
    you = Visitor(monkeypatch, GAME).given_numpy().press("Up 1", "Play cards", "Menu", "review")
    assert {"Save this game", "Save a GIF"} & {*you.offers} == {"Save this game"}
    assert "friends" not in you.press("Home").text
    assert "none is running here" in you.open("class=ABCD").session.notice


def test_the_canvas_is_painted_once_it_has_a_size_and_a_click_on_it_picks(monkeypatch):
    you = Visitor(monkeypatch, "make")
    painted = lambda: [one for one in you.posted if one.get("to") == "painter"]  # noqa: E731
    assert not painted()
    you.worker.receive({"from": "board", "message": {"blank": True}})
    board = you.session.page.scene.board
    (x, y), (width, height) = centre(Square("B1")), size(board)
    you.worker.receive({"from": "board", "message": {"x": x / width, "y": y / height}})
    assert (board.rows[0][:3], you.session.page.scene.board.rows[0][:3]) == ("...", ".#.")
    assert len(painted()) == 2


def test_a_language_is_spoken_and_remembered_only_once_it_has_arrived(monkeypatch):
    here = ["en"]
    monkeypatch.setattr("pedro_widget.hosts.pyodide.worker.languages", lambda: here)
    you = Visitor(monkeypatch).press("Language", "Deutsch")
    assert {"fetch": "language", "language": "de"} in you.posted
    you.worker.receive({"language": "de", "whole": False})
    assert "A download failed" in you.session.notice
    assert (you.session.language, you.session.storage.read("language")) == ("en", "")

    you.press("Language", "Deutsch", "Language", "Español")
    here += ["de", "es"]
    for late in ("es", "de"):
        you.worker.receive({"language": late, "whole": True})
    assert (you.session.language, you.session.storage.read("language")) == ("es", "es")


def test_the_teachers_screens_are_fetched_when_they_are_asked_for(monkeypatch):
    you = Visitor(monkeypatch).press("Teach a class")
    assert {"fetch": "desk"} not in you.posted
    you.press("Homework and marks").worker.receive({"desk": False})
    assert "A download failed" in you.text
    you.press("Try again").worker.receive({"desk": True})
    assert you.posted.count({"fetch": "desk"}) == 2
    assert "New assignment" in you.offers
