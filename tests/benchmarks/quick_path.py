"""The clicks and words of the quick path: `python -m tests.benchmarks.quick_path [--words]`.

A newcomer starts at Home, presses Learn, and wins each level at the first try with no hint, until
the first full game is on the screen. Every press or tap is a click.

A view is a page at rest, or one beat of a playback. Its texts are all that a sighted player sees in
the page, on the cards and on the board: not the text for screen readers, nor the names of the
board's rows and columns. A text counts, whole, each time that it was not in the same place in the
view before. Its place is the kind of element that holds it, in its part of the table. So a button
that goes and comes back counts again, and a sentence with one new word counts in full. A numeral in
a sentence is a word. One that stands alone, as a stock or an answer does, is a figure, and those
are counted apart.

Exits with 1 if a limit is passed.
"""

import re
import sys
from collections import Counter
from html.parser import HTMLParser
from typing import NamedTuple

from pedro_widget.art.svg import svg
from pedro_widget.engine import Square
from pedro_widget.learning.proof.solver import Solver
from tests.screens.driver import Driver

TO_THE_CONTEST, TO_THE_GAME = (8, 120), (41, 400)  # the most clicks and words

_EMPTY = {"br", "hr", "img", "input"}
_FIGURE = re.compile(r"\+?\d+")
_COORDINATE = re.compile(r"[A-Z]|\d+")


class Text(NamedTuple):
    part: str  # of the table, if any
    holder: str
    words: str


class Visible(HTMLParser):
    def __init__(self, html, part="", playing=False):
        super().__init__()
        self.texts, self._playing, self._open = [], playing, [(part, "", True)]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs, (part, holder, seen) = dict(attrs), self._open[-1]
        classes = (attrs.get("class") or "").split()
        hidden = "hidden" in attrs or "pp-unseen" in classes or tag in ("style", "title")
        hidden |= "data-playing" in attrs and not self._playing
        holder = next(iter(classes), holder)
        if tag not in _EMPTY:
            self._open.append((attrs.get("data-part", part), holder, seen and not hidden))

    def handle_endtag(self, tag):
        if tag not in _EMPTY:
            self._open.pop()

    def handle_data(self, data):
        part, holder, seen = self._open[-1]
        if seen and re.search(r"\w", data):
            self.texts.append(Text(part, holder, " ".join(data.split())))


def on_the_board(drawing):
    texts = Visible(drawing, "board").texts
    return [text for text in texts if not _COORDINATE.fullmatch(text.words)]


def at_rest(you):
    page = you.session.page
    hand = Visible(str(page.hand.html()), "controls").texts if page.hand else []
    board = on_the_board(svg(*page.scene.picture())) if page.scene else []
    return Visible(page.html).texts + hand + board


def played_back(you, timeline, before):
    """A view for each beat. A part stays as it was until a beat replaces it."""
    frame = [text for text in Visible(you.session.page.html, playing=True).texts if not text.part]
    parts = [text for text in before if text.part not in ("", "board")]
    for beat in timeline["beats"]:
        for name, pieces in beat.get("parts", {}).items():
            html = "".join(timeline["html"][number] for number in pieces)
            parts = [text for text in parts if text.part != name] + Visible(html, name).texts
        if "prop" in beat:
            prop = Visible((beat["prop"] or {}).get("html", ""), "prop").texts
            parts = [text for text in parts if text.part != "prop"] + prop
        sprites = {sprite[0] for shot in beat["shots"] for sprite in shot["sprites"]}
        yield frame + parts + on_the_board("".join(timeline["art"][n] for n in sprites))


class Newcomer:
    def __init__(self):
        self.you, self.clicks, self.read, self._view = Driver.page(), 0, [], []
        self._see(at_rest(self.you))

    def press(self, name):
        self.you.timelines.clear()
        self.you.press(name).wait()
        self.clicks += 1
        for timeline in self.you.timelines:
            self.clicks += sum(bool(beat.get("waits")) for beat in timeline["beats"])
            for view in played_back(self.you, timeline, self._view):
                self._see(view)
        self._see(at_rest(self.you))

    def win(self):
        attempt = self.you.screen.attempt
        while not attempt.verdict:
            for name in _presses(attempt.playthrough):
                self.press(name)
            if "confirm-cards" in self.you.session.page.actions:
                self.press("confirm-cards")
        assert attempt.won

    @property
    def words(self):
        sentences = (text for text in self.read if not _FIGURE.fullmatch(text))
        return sum(bool(re.search(r"\w", word)) for text in sentences for word in text.split())

    @property
    def figures(self):
        return sum(bool(_FIGURE.fullmatch(text)) for text in self.read)

    def _see(self, view):
        self.read += [text.words for text in (Counter(view) - Counter(self._view)).elements()]
        self._view = view


def _presses(played):
    if question := played.level.question:
        truth = question.answer(played.played_out())
        return [f"square:{truth}", "answer"] if question.on_board else [f"answer:{truth}"]
    choice = Solver().solutions(played)[0]
    return [f"square:{choice}"] if isinstance(choice, Square) else [f"card:{c}" for c in choice]


class Stop(NamedTuple):
    """The totals on coming to a step, with its first screen read."""

    step: str
    secret: bool  # whether a rival's card is
    clicks: int
    words: int
    figures: int
    read: list[str]  # since the stop before


def walk():
    newcomer, stops, told = Newcomer(), [], 0
    newcomer.press("learn")
    while True:
        level = getattr(newcomer.you.screen, "level", None)
        counts = newcomer.clicks, newcomer.words, newcomer.figures
        step = newcomer.you.stored["last-level"]
        stops.append(Stop(step, not level or level.hidden, *counts, newcomer.read[told:]))
        if not level:
            return stops
        told = len(newcomer.read)
        newcomer.win()
        newcomer.press("next")


def over_the_limit(stops):
    contest = next(stop for stop in stops if stop.secret)
    return [
        f"{stop.step}: {stop.clicks} clicks and {stop.words} words, over {clicks} or {words}"
        for stop, (clicks, words) in [(contest, TO_THE_CONTEST), (stops[-1], TO_THE_GAME)]
        if stop.clicks > clicks or stop.words > words
    ]


if __name__ == "__main__":
    print(f"{'on coming to':18}clicks  words  figures")
    for stop in (stops := walk()):
        if "--words" in sys.argv:
            print("   ", " | ".join(stop.read))
        print(f"{stop.step:18}{stop.clicks:6}{stop.words:7}{stop.figures:9}")
    sys.exit("\n".join(over_the_limit(stops)) or 0)
