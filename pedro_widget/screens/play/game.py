"""The screen around a game against bots: its tools, its menu and its ending."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial

import htpy as h

from ...base.errors import PedroError
from ...base.files import decode
from ...bots.match import Match
from ...game import records
from ...game.profile import read_profile
from ...page.page import Page
from ...page.profile_sheet import open_profile
from ...page.session import Session
from ...table.coaching import flip_odds, odds_shown
from ...table.options import Options
from ...text import Message, tr
from ..review.review import download
from . import tools
from .afterwards import afterwards
from .kept_table import KeptTable
from .setup import Setup
from .shelf import OWN_GAME, Kept

MAX_MOVES = 3_000  # of a file that is opened here, since a class waits while it is replayed


class KeptScreen(ABC):
    """A game from the shelf. Its review leads back to it, or on to a game of its own."""

    def __init__(self, kept: Kept, options: Options) -> None:
        self.session, self.match, self._kept = kept.session, kept.match, KeptTable(kept, options)
        self.table = self._kept.table

    @abstractmethod
    def draw(self, ui: Page) -> h.Node: ...

    def show(self) -> None:
        self._kept.show(self)

    def review(self, asked: Mapping[str, str] = {}) -> None:
        self._kept.review(self, partial(begin, self.session), asked)


class GameScreen(KeptScreen):
    def __init__(self, kept: Kept) -> None:
        super().__init__(kept, Options(coached=True))

    def set_up(self) -> None:
        set_up(self.session, self.match)

    def draw(self, ui: Page) -> h.Node:
        session, table = self.session, self.table
        bar = session.bar(ui, tools.menu(ui, session, table, self._menu))
        display = table.display(ui, self._afterwards)
        return [bar, table.draw(ui, display), tools.bots(ui, self.match, table)]

    def _afterwards(self, ui: Page) -> h.Node:
        start, remedy = partial(begin, self.session), self._kept.remedy(ui)
        return afterwards(ui, self._kept.kept, start, self.review, self.set_up, remedy)

    def _menu(self, ui: Page) -> h.Node:
        session, played = self.session, any(move.cards for move in self.match.history)
        match, storage = self.match, self.table.storage
        odds = session.closing(partial(flip_odds, storage))
        return [
            ui.button("odds", tr("Odds"), odds, pressed=odds_shown(storage)),
            len(match.people) <= 1 and tools.undo(ui, session, match, self.table),
            ui.button("review", tr("Review so far"), self.review if played else None),
            ui.button("profile", tr("Your face and name"), partial(open_profile, session)),
            ui.button("shelf", tr("Your games"), session.link("shelf")),
            ui.button("save", tr("Save this game"), partial(download, session, match)),
            record_opener(ui, session),
            ui.button("set-up", tr("New game"), self.set_up, "primary"),
        ]


def begin(session: Session, match: Match, link: str = OWN_GAME) -> None:
    GameScreen(Kept(session, match, link)).show()


def set_up(session: Session, like: Match) -> None:
    setup = Setup(like, session.rng, partial(begin, session), read_profile(session.storage))
    session.open(Message("New game"), setup.draw)


def record_opener(ui: Page, session: Session, kind: str = "") -> h.Element:
    def open_it(_name: str, data: bytes) -> None:
        text = decode(data)
        if isinstance(moves := records.loads(text).get("moves"), list) and len(moves) > MAX_MOVES:
            too_long = Message("This game has over {n} moves. Open it with “pedro replay”.")
            raise PedroError(tr(too_long, n=MAX_MOVES))
        begin(session, Match.loads(text))

    return ui.file_button("open", tr("Open a saved game"), open_it, kind)
