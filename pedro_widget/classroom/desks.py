"""Who may open the teacher's desk. A link is good once, and gives its browser a key of its own."""

import secrets
import time
from math import inf
from typing import NamedTuple

from ..base.errors import PedroError
from ..text import tr
from .people.codes import new_code
from .store.database import Database

LINK_LETTERS = 14  # 56 bits, and few enough to type on a whiteboard
LINK_MINUTES = 5  # of a link for another device


class Invitation(NamedTuple):
    anywhere: bool  # or else only on the server's own computer
    until: float


class Desks:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._invitations: dict[str, Invitation] = {}  # never stored, so a restart voids them

    def invite(self, *, anywhere: bool = False, minutes: float = inf) -> str:
        """The secret for a link."""
        secret = new_code(LINK_LETTERS)
        self._invitations[secret] = Invitation(anywhere, time.time() + 60 * minutes)
        return secret

    def open(self, secret: str, key: str, *, at_the_server: bool) -> str:
        """The key for a browser that brings a link's secret, or a key from before, or both."""
        invitation = self._invitations.get(secret := secret.upper())
        invited = invitation and time.time() < invitation.until
        if not self._db.row(
            "SELECT 1 FROM desks WHERE key = ? AND (anywhere OR ?)", _plain(key), at_the_server
        ):
            if not (invitation and invited):
                raise PedroError(
                    tr(
                        "This is not the teacher's link, or it has been used. For a new one, stop "
                        "“pedro class” and start it again. Nothing is lost."
                    )
                )
            if not (invitation.anywhere or at_the_server):
                raise PedroError(
                    tr(
                        "This link works only on the teacher's computer. To allow this device, "
                        "press “Keys” on the desk there."
                    )
                )
            key = secrets.token_hex(16)
            self._db.insert("INSERT INTO desks VALUES (?, ?)", key, invitation.anywhere)
        self._invitations.pop(secret, None)
        return key

    def holds(self, key: str) -> bool:
        return bool(self._db.row("SELECT 1 FROM desks WHERE key = ?", key))

    def others(self, key: str) -> list[str]:
        return [row[0] for row in self._db.rows("SELECT key FROM desks WHERE key != ?", key)]

    def sign_out(self, *keys: str) -> None:
        """Links that were not used go too."""
        self._invitations.clear()
        with self._db.transaction():
            for key in keys:
                self._db.rows("DELETE FROM desks WHERE key = ?", key)


def _plain(key: str) -> str:
    """A browser's storage can hold half a letter, which SQLite refuses."""
    return key.encode(errors="replace").decode()
