"""A `pedro` server's file of tables, whose visitors are drivers."""

from pedro_widget.classroom.parties import FriendsFile
from tests.screens.driver import Driver, as_served


class Server:
    def __init__(self, folder, network=""):
        self.file, self.network = folder / "friends.sqlite", network
        self.db = FriendsFile(self.file)

    def tab(self, query="", stored=None):
        return Driver(as_served(self.db, self.network), query, stored)

    def host(self, name):
        return self.tab().press("Play with friends").press("name", value=name)

    def join(self, host, name):
        return self.tab(host.links[-1]).press("Join", name=name)

    def party(self, *names):
        host = self.host(names[0])
        guests = [self.join(host, name) for name in names[1:]]
        return [one.look() for one in (host, *guests)]

    def game(self, *names):
        tabs = self.party(*names)
        tabs[0].press("Start the game")
        return [one.look() for one in tabs]

    def again(self, tab):
        """A reload, or a second tab."""
        return self.tab(tab.links[-1], tab.stored)


def move(tab, rng):
    """Returns whether there was one to make."""
    moves = ("Next round", "Take ", "Play cards", "Up ", "Down ", "Left ", "Right ")
    due = any(name.startswith(moves) for name in tab.look().offers)
    return bool(due and tab.move(rng))


def finish(tabs, rng):
    while sum(move(tab, rng) for tab in tabs):
        pass
    assert all("Rematch" in tab.look().offers for tab in tabs)
