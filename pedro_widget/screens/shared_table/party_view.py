"""A party, as one tab last read it."""

from ...classroom.friend import Friend
from ...classroom.parties import Guest, Party

FRIENDS = "friends"  # a link: alone it opens a table, and with a code it leads to one


class PartyView:
    def __init__(self, friend: Friend) -> None:
        self.friend, self.link = friend, f"{FRIENDS}={friend.code}"
        self.party: Party | None = None
        self.me: Guest | None = None
        self._version, self._entered, self._away = 0, False, False

    @property
    def stale(self) -> bool:
        return not self._away and self._latest() != self._version

    def read(self) -> None:
        """Whoever reads it with a seat there is present."""
        if not self._entered and self.friend.entry():
            self.friend.enter()
            self._entered = True
        self.party, self.me = self.friend.read()
        self._version, self._away = self._latest(), False

    def step_away(self) -> None:
        self._entered, self._away = False, True
        self.friend.step_away()

    def _latest(self) -> int:
        return self.friend.db.version(*self.party.topics) if self.party else 0
