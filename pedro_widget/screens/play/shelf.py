"""Recent games, each under a key of its own, so that a new game replaces nothing.

A game is kept as its record, with one more key: `"shelf": {"version": 1, "link", "at", "over",
"notes"}`. Those that the first release kept lack it, and have their link as their id.
"""

import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar
from urllib.parse import parse_qsl, quote

from ...base.documents import open_stored
from ...base.errors import PedroError
from ...bots.match import Match
from ...engine import Card
from ...game import records
from ...page.session import Session
from ...text import Message, tr

OWN_GAME = "play"  # the link of a game that no link dealt
PLAYED = "shelf"  # that of a game with friends, which opens in its review
MOST_FINISHED, MOST_UNBEGUN = 50, 10

_KEY, _VERSION = "game:", 1

T = TypeVar("T")


class ShelfEntry(NamedTuple):
    id: str
    link: str  # that dealt it, and says which screen shows it
    at: float  # of its last change
    over: bool
    names: list[str]
    turns: int

    @property
    def address(self) -> str:
        return _address(self.link, self.id)


class Kept:
    """A match and its place on the shelf. `notes` has cards laid, calls, any pay-out on show."""

    def __init__(self, session: Session, match: Match, link: str = OWN_GAME) -> None:
        self.session, self.match, self.link = session, match, link
        self.id, self.notes = _new_id(session), dict[str, Any]()
        self._stored = ""  # as this tab last read or wrote it
        self._saved: tuple[object, ...] | None = None

    @staticmethod
    def opened(session: Session, entry: ShelfEntry) -> "Kept | None":
        def build(text: str, record: records.Record) -> Kept:
            match = Match.loads(text)
            bots = session.own_bots.get(entry.id, match.bots)
            match = Match(match.game, bots, match.seed, ranked=match.ranked, helped=match.helped)
            kept = Kept(session, match, entry.link)
            kept.id, kept._stored = entry.id, text
            kept.notes = record.get("shelf", {}).get("notes", {})
            kept._saved = match.history, match.helped, kept.notes
            for seat, cards in kept.notes.get("laid", ()):
                match.choose(seat, [*map(Card, cards)])
            return kept

        return _open(
            session, entry.id, lambda text: records.FORMAT.read(text, partial(build, text))
        )

    @property
    def address(self) -> str:
        return _address(self.link, self.id)

    def save(self, **notes: Any) -> None:
        """If another tab has played on meanwhile, this one's game becomes a second one."""
        session, match, storage = self.session, self.match, self.session.storage
        self.notes = {name: note for name, note in notes.items() if note}
        if self._saved == (match.history, match.helped, self.notes):
            return
        now = storage.read(_KEY + self.id)
        if now not in (self._stored, "") and _moves(now) != _moves(self._stored):
            if self._saved and self._saved[0] == match.history:
                return  # no move of this tab's own to keep
            self.id = _new_id(session)
            session.visit(self.address)
            session.notice = tr("This game went on in another tab. Both are kept in “Your games”.")
        if "robot" in match.faces:
            session.own_bots[self.id] = match.bots
        over = match.state.loser is not None
        shelf = {"version": _VERSION, "link": self.link, "at": time.time(), "over": over}
        text = records.dumps({**match.record(), "shelf": shelf | {"notes": self.notes}})
        storage.replace(_KEY + self.id, text, spare=_KEY + _new_id(session))
        if not self._stored:
            _make_room(session)
        self._stored, self._saved = text, (match.history, match.helped, self.notes)


def keep_played(session: Session, name: str, match: Match) -> None:
    """A finished game from a shared table. Each tab that saw it end gives the same `name`."""
    notes = {"faces": match.faces}
    shelf = {"version": _VERSION, "link": PLAYED, "at": time.time(), "over": True, "notes": notes}
    session.storage.write(_KEY + name, records.dumps({**match.record(), "shelf": shelf}))
    _make_room(session)


def entries(session: Session) -> list[ShelfEntry]:
    """The latest first. A damaged game is set aside, never overwritten."""
    names = (key.removeprefix(_KEY) for key in session.storage.keys_from(_KEY))
    found = (_open(session, name, partial(_entry, name)) for name in names)
    return sorted(filter(None, found), key=lambda entry: -entry.at)


def find(
    session: Session, link: str, asked: Mapping[str, str], *, finished: bool = True
) -> Kept | None:
    """The game that an address asks for, or else the latest that its link dealt."""
    shelf = entries(session)
    exact = [entry for entry in shelf if entry.id == asked.get("game")]
    dealt = [entry for entry in shelf if entry.link == link and (finished or not entry.over)]
    return next(filter(None, (Kept.opened(session, entry) for entry in exact + dealt)), None)


def unseeded(link: str) -> str:
    """The link of the same table with any deal."""
    return link.partition("&seed=")[0]


def remove(session: Session, entry: ShelfEntry) -> None:
    session.storage.write(_KEY + entry.id, "")
    session.own_bots.pop(entry.id, None)


def _entry(name: str, text: str) -> ShelfEntry:
    match record := records.loads(text):
        case {
            "shelf": {"link": str(link), "at": float(at), "over": bool(over), "notes": dict()},
            "names": [*names],
            "moves": [*moves],
        }:
            turns = sum(isinstance(move, dict) and "cards" in move for move in moves)
            return ShelfEntry(name, link, at, over, [*map(str, names)], turns)
    if "shelf" in record:
        raise PedroError(tr("Its place on the shelf is damaged."))
    old, level = Match.loads(text), dict(parse_qsl(name)).get("level")
    turns = sum(bool(move.cards) for move in old.history)
    link = f"level={level}" if level else name
    return ShelfEntry(name, link, 0, old.state.loser is not None, [*old.names], turns)


def _moves(text: str) -> object:
    with suppress(PedroError):
        return records.loads(text).get("moves")
    return None


def _make_room(session: Session) -> None:
    """A game that is under way stays, however old."""
    shelf = entries(session)
    finished = [entry for entry in shelf if entry.over]
    unbegun = [entry for entry in shelf if not entry.over and not entry.turns]
    for entry in finished[MOST_FINISHED:] + unbegun[MOST_UNBEGUN:]:
        remove(session, entry)


def _open(session: Session, name: str, read: Callable[[str], T]) -> T | None:
    loss = Message("Your saved game could not be opened, and was set aside.")
    found, notice = open_stored(session.storage, _KEY + name, read, loss)
    session.notice = notice or session.notice
    return found


def _new_id(session: Session) -> str:
    return f"{session.rng.getrandbits(32):08x}"


def _address(link: str, name: str) -> str:
    return f"{link}&game={quote(name, safe='')}"
