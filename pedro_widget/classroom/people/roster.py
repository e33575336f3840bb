"""Who is in a class by name, and which of them a name that somebody typed may mean."""

import re
import secrets
import time
import unicodedata
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ...base.errors import PedroError
from ...game.names import read_name, told_apart
from ...inbox.rosters import MAX_PUPILS
from ...text import tr
from ..store.database import Database
from .nicknames import MAX_NICKNAME, nickname


class Named(NamedTuple):
    id: int
    name: str  # what classmates see
    full_name: str
    aliases: tuple[str, ...]  # names on hand-ins that the teacher said were theirs

    @property
    def known_as(self) -> str:
        return self.full_name or self.name


class Roster:
    def __init__(self, db: Database, class_id: int) -> None:
        self._db, self._class = db, class_id

    def pupils(self) -> list[Named]:
        query = "SELECT pupil, aliases.name FROM aliases JOIN pupils ON pupil = id WHERE class = ?"
        aliases = self._db.rows(query, self._class)
        query = "SELECT id, name, full_name FROM pupils WHERE class = ? ORDER BY id"
        return [
            Named(id_, name, full_name, tuple(alias for whose, alias in aliases if whose == id_))
            for id_, name, full_name in self._db.rows(query, self._class)
        ]

    def add(self, typed: Sequence[str]) -> int:
        """Gives the number of new pupils. One who is there under that name keeps their row."""
        names = told_apart(map(read_name, typed))
        with self._db.transaction():
            pupils, new = self.pupils(), 0
            known = {_words(pupil.known_as): pupil for pupil in pupils}
            firsts = Counter(_first(name) for name in {*names, *(p.full_name for p in pupils)})
            nicknames = {_words(p.name): p for p in pupils if not p.full_name}
            for name in names:
                alone = firsts[_first(name)] == 1
                by_first_name = nicknames.get(_words(name.split()[0])) if alone else None
                if pupil := known.pop(_words(name), None) or by_first_name:
                    query = "UPDATE pupils SET full_name = ? WHERE id = ? AND full_name = ''"
                    self._db.rows(query, name, pupil.id)
                else:
                    self.enrol(_short(name, alone), name)
                    new += 1
        return new

    def enrol(self, name: str, full_name: str = "") -> int:
        """A pupil who has not joined yet."""
        pupils = self._db.rows("SELECT name FROM pupils WHERE class = ?", self._class)
        if len(pupils) >= MAX_PUPILS:
            raise PedroError(tr("A class holds up to {n} pupils.", n=MAX_PUPILS))
        now, short = time.time(), nickname(name[:MAX_NICKNAME], (row[0] for row in pupils))
        return self._db.insert(
            "INSERT INTO pupils (class, name, full_name, token, since, stopped, joined)"
            " VALUES (?, ?, ?, ?, ?, ?, 0)",
            *(self._class, short, full_name, secrets.token_hex(16), now, now),
        )

    def remember(self, pupil: int, alias: str) -> None:
        self._db.rows("INSERT OR IGNORE INTO aliases VALUES (?, ?)", pupil, alias)


def fitting(typed: str, pupils: Sequence[Named]) -> list[Named]:
    """Everybody whom a name fits, whatever its case, accents, order and left-out parts."""
    words = _words(typed)

    def spellings(pupil: Named) -> list[tuple[str, ...]]:
        return [_words(name) for name in (pupil.full_name, pupil.name, *pupil.aliases) if name]

    # A first name alone may be anybody's who has it, even where it is somebody's nickname.
    exact = [pupil for pupil in pupils if len(words) > 1 and words in spellings(pupil)]
    return exact or [p for p in pupils if any(_fits(words, own) for own in spellings(p))]


def likeliest(typed: str, pupils: Sequence[Named]) -> Named | None:
    """A guess for the teacher to check: a misspelling, or a longer name than the nickname."""
    by_name = {" ".join(_words(name)): p for p in pupils for name in (p.name, p.known_as)}
    words = _words(typed)
    close = get_close_matches(" ".join(words), by_name, 1, 0.8)
    return next((by_name[name] for name in (*close, *words) if name in by_name), None)


def _fits(typed: Sequence[str], own: Sequence[str]) -> bool:
    """Canvas writes "lopezana", and a notebook's name may have more in it than the pupil's."""
    initials = {word[0] for word in own if word not in typed}
    is_part = bool({*typed} & {*own}) and {*typed} <= {*own, *initials}
    has_all = sum(len(word) > 1 for word in own) > 1 and {*own} <= {*typed}
    run_together = len(own) > 1 and all(word in typed[0] for word in own)
    return is_part or has_all or (run_together and len("".join(typed)) == len("".join(own)))


def _words(name: str) -> tuple[str, ...]:
    """In order, without case or accents. A name of symbols alone stays as it is."""
    plain = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(sorted(re.sub(r"[-_.,;:()]", " ", plain).split())) or (name,)


def _first(name: str) -> tuple[str, ...]:
    return _words(name.partition(" ")[0])


def _short(name: str, alone: bool) -> str:
    """A first name, with an initial if somebody else has it too."""
    first, *rest = name.split()
    if alone or not rest:
        return first
    return f"{first} {rest[-1]}" if rest[-1].isdigit() else f"{first} {rest[-1][0]}."
