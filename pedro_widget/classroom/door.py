"""Getting into the running class: with its code and a nickname, or with a move code."""

import secrets
import time

from ..engine import PedroError
from ..text import tr
from .codes import Doorbell, looks_like_a_move_code, read_code
from .nicknames import nickname
from .presence import Presence
from .pupil import Pupil
from .school import SAME_LESSON, Class, School
from .tables import AT_TABLE

MAX_PUPILS = 500


class Door:
    def __init__(self, school: School, bell: Doorbell | None = None) -> None:
        self._school, self._db, self._bell = school, school.db, bell or Doorbell()
        self.passed: Class | None = None  # the class whose code was given

    @property
    def is_open(self) -> bool:
        running = self._school.running()
        return bool(running.door_open) and len(self._nicknames(running)) < MAX_PUPILS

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
            # A new token, so that the old device no longer speaks for them.
            query = "UPDATE pupils SET token = ?, move_code = NULL WHERE id = ?"
            self._db.rows(query, token := secrets.token_hex(16), found[0])
            Presence(self._db).leave_everywhere(found[0])
        return Pupil(self._school, token)

    def join(self, typed_name: str) -> Pupil:
        """A move code is never taken for a nickname, which the whole class would see."""
        with self._db.transaction():
            running = self._school.running()
            if not self.passed or self.passed.id != running.id:
                self.passed = None
                raise PedroError(tr("Type the class's code first."))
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
