"""Getting into the running class: with a nickname, a name on its list, or a move code."""

import secrets
import time
from typing import NamedTuple

from ..base.errors import PedroError
from ..game import profile
from ..inbox.rosters import MAX_PUPILS
from ..text import tr
from .people.codes import Doorbell, looks_like_a_move_code, read_code
from .people.nicknames import nickname, pupil_face
from .people.presence import HERE, Presence, Request, requests
from .pupil import Pupil
from .school import SAME_LESSON, Class, School
from .store.changes import PUPIL
from .tables.tables import AT_TABLE


class Classmate(NamedTuple):
    """All that somebody at the door may know of a pupil: what the projector shows."""

    id: int
    name: str
    face: str
    here: bool
    on_roster: bool


class Door:
    def __init__(self, school: School, bell: Doorbell | None = None) -> None:
        self._school, self._db, self._bell = school, school.db, bell or Doorbell()
        self.passed: Class | None = None  # the class whose code was given

    @property
    def is_open(self) -> bool:
        running = self._school.running()
        ((pupils,),) = self._db.rows("SELECT count(*) FROM pupils WHERE class = ?", running.id)
        return bool(running.door_open and pupils < MAX_PUPILS)

    def knock(self, typed: str) -> Pupil | None:
        """Give the class's code; or a move code, which brings a pupil to this device."""
        self._bell.ring()
        code, running = read_code(typed), self._school.running()
        if code == running.code:
            self.passed = running
            return None
        with self._db.transaction():
            query = "SELECT id FROM pupils WHERE move_code = ? AND class = ?"
            if not (found := self._db.row(query, code, running.id)):
                raise self._bell.wrong()
            Presence(self._db).hand_over(found[0], token := secrets.token_hex(16))
        return Pupil(self._school, token)

    def join(self, typed_name: str) -> Pupil:
        """A move code is never taken for a nickname, which the whole class would see."""
        with self._db.transaction():
            running = self._entered()
            if (code := self._move_code_in(typed_name)) and (moved := self.knock(code)):
                return moved
            if not self.is_open:
                raise PedroError(tr("This class is closed to new pupils. Ask your teacher."))
            name, token = nickname(typed_name, self._nicknames(running)), secrets.token_hex(16)
            self._db.insert(
                "INSERT INTO pupils (class, name, token, place, since) VALUES (?, ?, ?, ?, ?)",
                *(running.id, name, token, _latecomers_place(running), time.time()),
            )
            (pupil := Pupil(self._school, token)).enter()
        return pupil

    def classmates(self) -> list[Classmate]:
        """Nobody, until the class's code is given."""
        if not (passed := self.passed):
            return []
        return self._db.remembered(("classmates", passed.id), [PUPIL], lambda: self._in(passed))

    def claim(self, pupil: int) -> Pupil:
        """Say who one is. A row that holds anybody's work is theirs once the teacher agrees."""
        with self._db.transaction():
            running, token = self._entered(), secrets.token_hex(16)
            found = self._db.row(
                "SELECT joined OR EXISTS (SELECT 1 FROM tries WHERE pupil = pupils.id)"
                " FROM pupils WHERE id = ? AND class = ?",
                *(pupil, running.id),
            )
            if not found:
                raise PedroError(tr("That name is no longer in the class. Ask your teacher."))
            if found[0]:
                self._db.rows("INSERT INTO requests VALUES (?, ?)", token, pupil)
            elif not running.door_open:
                raise PedroError(tr("This class is closed to new pupils. Ask your teacher."))
            else:
                query = "UPDATE pupils SET token = ?, place = ?, joined = 1 WHERE id = ?"
                self._db.rows(query, token, _latecomers_place(running), pupil)
        return Pupil(self._school, token)

    def request_of(self, token: str) -> Request | None:
        """While the teacher has not answered."""
        return next((one for one in requests(self._db) if one.token == token), None)

    def withdraw(self, token: str) -> None:
        self._db.rows("DELETE FROM requests WHERE token = ?", token)

    def _in(self, one: Class) -> list[Classmate]:
        rows = self._db.rows(
            f"SELECT id, name, text, {HERE}, full_name != '' FROM pupils"
            " LEFT JOIN belongings ON pupil = id AND key = ? WHERE class = ?",
            *(profile.KEY, one.id),
        )
        found = [Classmate(n, name, pupil_face(n, kept), *rest) for n, name, kept, *rest in rows]
        return sorted(found, key=lambda mate: mate.name.casefold())

    def _entered(self) -> Class:
        running = self._school.running()
        if not self.passed or self.passed.id != running.id:
            self.passed = None
            raise PedroError(tr("Type the class's code first."))
        return running

    def _nicknames(self, running: Class) -> list[str]:
        query = "SELECT name FROM pupils WHERE class = ?"
        return [row[0] for row in self._db.rows(query, running.id)]

    def _move_code_in(self, typed: str) -> str | None:
        """A mistyped one counts too, since it would give the right one away."""
        query = "SELECT move_code FROM pupils WHERE instr(?, move_code)"
        if found := self._db.row(query, read_code(typed)):
            return str(found[0])
        return typed if looks_like_a_move_code(typed) else None


def _latecomers_place(running: Class) -> str:
    """Where the class was sent in this lesson. A deal has no seat for them."""
    recent = time.time() - running.summoned < SAME_LESSON
    return running.summons if recent and running.summons != AT_TABLE else ""
