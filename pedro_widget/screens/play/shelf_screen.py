"""Your games: the recent ones, finished or not."""

from functools import partial

import htpy as h

from ...art.faces import PEOPLE
from ...bots.ladder import LADDER
from ...game.names import YOU, shown_names
from ...page.page import Page
from ...page.riverside import riverside
from ...page.routes import Asked
from ...page.session import Session
from ...text import Message, moment, tr, tr_n
from ..review.review import ReviewScreen
from . import shelf
from .game import begin, record_opener


def open_shelf(session: Session, asked: Asked) -> None:
    """The list, or the review of a game with friends."""
    kept = shelf.find(session, "", asked)
    if not kept or kept.link != shelf.PLAYED:
        session.go(ShelfScreen(session), shelf.PLAYED)
        return
    match, back = kept.match, session.link(shelf.PLAYED)
    faces = kept.notes.get("faces")
    if isinstance(faces, list) and len(faces) == len(match.faces):
        known = [*PEOPLE, *LADDER]
        match.faces = [face if face in known else None for face in faces]
    seat = next(iter(match.people), None)
    review = ReviewScreen(session, match, lambda on: begin(session, on.nameless()), back, seat)
    review.show(kept.address, asked)


class ShelfScreen:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.games = shelf.entries(session)

    def draw(self, ui: Page) -> h.Node:
        ui.speech.append(title := tr("Your games"))
        rule = tr_n(
            "Unfinished games stay here, and so does the last {n} that you finished.",
            "Unfinished games stay here, and so do the last {n} that you finished.",
            shelf.MOST_FINISHED,
        )
        rows = [self._row(ui, game) for game in self.games]
        body = h.div(".pp-shelf")[
            h.ul[rows] if rows else h.p(".pp-panel")[tr("You have not played a game here yet.")],
            record_opener(ui, self.session),
            h.p(".pp-legend")[rule],
        ]
        return riverside(self.session.bar(ui), title, body)

    def _row(self, ui: Page, game: shelf.ShelfEntry) -> h.Element:
        names = shown_names(game.names)
        status = (
            tr_n("Finished after {n} turn", "Finished after {n} turns", game.turns)
            if game.over
            else tr_n("{n} turn so far", "{n} turns so far", game.turns)
        )
        facts = " · ".join([status, moment(game.at)] if game.at else [status])
        if YOU in game.names:
            whose = shown_names(name for name in game.names if name != YOU)
            label = tr("Remove your game against {names}", names=whose)
            warning = Message("Your game against {names} will be gone for good.")
        else:
            whose, label = names, tr("Remove the game of {names}", names=names)
            warning = Message("The game of {names} will be gone for good.")
        remove = partial(
            self.session.confirm,
            Message("Remove this game?"),
            warning,
            Message("Remove"),
            partial(self._remove, game),
            names=whose,
        )
        return h.li[
            ui.button(
                f"game:{game.id}",
                f"{names}. {facts}",
                self.session.link(game.address),
                "game done" if game.over else "game",
                inside=[h.b[names], " ", h.small[facts]],
                focus=True,
            ),
            ui.button(f"remove:{game.id}", label, remove, "quiet", inside=tr("Remove")),
        ]

    def _remove(self, game: shelf.ShelfEntry) -> None:
        shelf.remove(self.session, game)
        self.games.remove(game)
