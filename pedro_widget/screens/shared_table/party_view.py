"""A party, as one device last read it."""

from ...classroom.friend import Friend

FRIENDS = "friends"  # a link: alone it opens a table, and with a code it leads to one


class PartyView:
    def __init__(self, friend: Friend) -> None:
        self.friend, self.link = friend, f"{FRIENDS}={friend.code}"
        self.read()

    @property
    def stale(self) -> bool:
        return self.friend.db.version() != self._version

    def read(self) -> None:
        friend = self.friend
        friend.attend()
        self._version = friend.db.version()
        with friend.db.transaction(write=False):
            self.party, self.me = friend.read()
            table = self.party and self.party.table
            self.laid = friend.laid(table, self.me) if table and self.me else []
