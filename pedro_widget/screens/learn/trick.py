"""The lesson before a rival: the trick, a step that practises it, a small match, and the duel."""

from collections.abc import Mapping
from functools import partial

import htpy as h

from ...art.html import icon
from ...base.errors import unknown
from ...learning.courses.file import built_in
from ...learning.tricks import TRICKS
from ...page.page import Action, Page
from ...page.riverside import figure, riverside
from ...page.session import Session
from ...text import shown, tr
from ..play.afterwards import trick_link
from ..play.ladder import LadderScreen, duel_button
from ..play.shelf import entries
from .quiz import detour
from .small_match import SMALL, open_small_match, small_link


def open_rivals(session: Session, asked: Mapping[str, str]) -> None:
    if not (rival := asked["rivals"].lower()):
        session.go(LadderScreen(session), "rivals")
    elif rival not in TRICKS:
        raise unknown("bot", rival, TRICKS)
    elif SMALL in asked:
        open_small_match(session, rival, asked)
    else:
        session.go(TrickScreen(session, rival), trick_link(rival))


class TrickScreen:
    """Each part can be skipped. The first that is not done stands out."""

    def __init__(self, session: Session, rival: str) -> None:
        self.session, self.rival, self._trick = session, rival, TRICKS[rival]
        self._shelf = entries(session)
        self._practised = self._trick.step in session.log.stars()
        self._played = any(one.over and one.link == small_link(rival) for one in self._shelf)

    def draw(self, ui: Page) -> h.Node:
        session, rival, trick, course = self.session, self.rival, self._trick, built_in()
        title, lines = tr(trick.title), [tr(line) for line in trick.lines]
        ui.speech += [title, *lines]
        up_next = "duel" if self._played else "small" if self._practised else "step"

        def part(name: str, label: str, done: bool, go: Action) -> h.Element:
            kind, inside = "primary" * (name == up_next), [label, done and icon("star")]
            return ui.button(name, label, go, kind, inside=inside, focus=name == up_next)

        practise = tr("Practise: {title}", title=shown(course.title_of(trick.step)))
        to_step = session.link(detour(course, trick.step, trick_link(rival)))
        to_small = partial(open_small_match, session, rival, {})
        body = h.div(".pp-trick.pp-panel")[
            figure(rival, "smug"),
            h.ol[[h.li[line] for line in lines]],
            h.div(".pp-ways")[
                part("step", practise, self._practised, to_step),
                part("small", tr("A small match"), self._played, to_small),
                duel_button(ui, session, self._shelf, rival, first=up_next == "duel"),
            ],
        ]
        tools = [
            ui.button("map", tr("All levels"), session.link("learn"), "quiet"),
            ui.button("rivals", tr("Rivals"), session.link("rivals"), "quiet"),
        ]
        return riverside(session.bar(ui, *tools), title, body)
