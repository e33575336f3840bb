"""A table for friends."""

from random import Random

from tests.classroom.friends import Server, finish


def friends_screens(folder):
    """Yields what the generators of screens.py do."""
    server = Server(folder)
    yield "friends: no table", server.tab("friends=nothing")
    yield "friends: alone", (host := server.host("1Wolfeschlegelsteinh"))
    yield "friends: bots", host.press("Add a bot")
    yield "friends: invited", server.tab(host.press("bot:reckless").links[-1])
    yield "friends: guest", (guest := server.join(host, "2Wolfeschlegelsteinh"))
    server.join(host, "3Wolfeschlegelsteinh").press("Home")
    yield "friends: host", host.look()
    yield "friends: away", host.press("Start the game", "Up 1", "Play cards")
    yield "friends: stand-in", host.press("stand-in")
    finish([host, guest], Random(1))
    yield "friends: ending", host
