"""The large buttons that lead into an area. Each says what waits there."""

from typing import NamedTuple

import htpy as h

from ...art.html import icon
from ...bots.match import Match, new_seed
from ...learning.courses.course import Course
from ...learning.progress.feats import read_feats
from ...learning.puzzles.puzzle import streak
from ...page.page import Action, Page
from ...page.session import Session
from ...text import shown, tr, tr_n
from ..learn.course_map import LAST_LEVEL, next_rival, next_step
from ..play.afterwards import rival_name
from ..play.game import begin
from ..play.shelf import OWN_GAME, entries
from ..puzzles.menu import RUN, TODAY


class Count(NamedTuple):
    """A number pinned to a door."""

    art: str
    number: int
    words: str


def door(
    ui: Page,
    name: str,
    label: str,
    note: str,
    art: str,
    action: Action,
    count: Count | None = None,
    *,
    first: bool = False,
) -> h.Element:
    """The `first` one stands out, and has the focus."""
    inside: list[h.Node] = [icon(art), h.span[h.b[label], " ", h.small[note]]]
    spoken = f"{label}. {note}"
    if count and count.number:
        inside += [" ", h.span(".pp-door-count")[icon(count.art), count.number]]
        spoken += f". {count.words}"
    kind = "door primary" if first else "door"
    return ui.button(name, spoken, action, kind, inside=inside, focus=first)


def learn_door(ui: Page, session: Session, course: Course, *, first: bool = True) -> h.Element:
    storage, note, count = session.storage, tr("Start here"), None
    if earned := course.stars(session.log.stars()):
        step = next_step(course, earned, storage.read(course.key(LAST_LEVEL)))
        note = tr("Next: {title}", title=shown(course.title_of(step))) if step else tr("All levels")
        stars = sum(earned.values())
        count = Count("star", stars, tr_n("{n} star", "{n} stars", stars))
    if rival := next_rival(session, course):
        note = tr("Next: {title}", title=rival_name(rival))
    return door(
        ui, "learn", tr("Learn"), note, "pedro", session.link("learn=on"), count, first=first
    )


class PlayDoor:
    """It does what its note says, whatever another tab has done since."""

    def __init__(self, session: Session) -> None:
        # A game that a link dealt is not yet the player's own, until they have played a turn.
        shelf = [entry for entry in entries(session) if entry.turns or entry.link == OWN_GAME]
        self.session = session
        ordinary = (entry for entry in shelf if entry.link.startswith(OWN_GAME))
        self._unfinished = next((entry for entry in ordinary if not entry.over), None)

    def draw(self, ui: Page, art: str) -> h.Element:
        if self._unfinished:
            note, play = tr("Carry on with your game"), self.session.link(self._unfinished.address)
        else:
            note, play = tr("Quick game"), lambda: begin(self.session, self.new_match())
        return door(ui, "play", tr("Play"), note, art, play)

    def shelf_link(self, ui: Page) -> h.Element:
        return ui.button("shelf", tr("Your games"), self.session.link("shelf"), "quiet")

    def new_match(self) -> Match:
        return Match.against((), new_seed(self.session.rng))


def puzzle_door(ui: Page, session: Session) -> h.Element:
    """Straight to today's puzzle, until that is solved."""
    feats, today = read_feats(session.storage), session.host.today()
    days, run = streak(feats.days, today), feats.run
    if today not in feats.days:
        note, link = tr("New today"), f"puzzle={TODAY}"
    elif run and not run.over:
        note, link = tr("Carry on with your run"), f"puzzle={RUN}"
    else:
        note, link = tr("Solved today"), "puzzles"
    count = Count("flame", days, tr_n("{n} day in a row", "{n} days in a row", days))
    return door(ui, "puzzles", tr("Puzzles"), note, "piranha", session.link(link), count)
