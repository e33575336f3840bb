"""Driving a shell as a browser would, without one."""

import re
from html import unescape

from pedro_widget.engine import DECK
from pedro_widget.ui.shell import Shell
from pedro_widget.ui.site.links import Site


class Driver:
    def __init__(self, shell):
        self.shell = shell
        shell.draw()

    @classmethod
    def page(cls, query="", stored=None):
        shell = Shell()
        Site(shell)
        shell.arrive("http://localhost/?" + query.removeprefix("?"), stored or {}, calm=False)
        return cls(shell)

    def reloaded(self):
        links = [request["link"] for request in self.shell.outbox if "link" in request]
        return self.page(links[-1] if links else "", self.shell.stored)

    @property
    def text(self):
        return " ".join(unescape(re.sub(r"<[^>]+>", " ", self.shell.draft.html)).split())

    @property
    def offers(self):
        return list(self.shell.draft.actions)

    @property
    def game(self):
        return self.shell.screen.match.game

    def press(self, *keys, **fields):
        for key in keys:
            assert self.shell.act(key, fields), f"{key!r} is not among {self.offers}"
            assert "went wrong" not in self.shell.notice
        return self

    def wait(self):
        """Let every timer run out."""
        while timers := [key for key in self.offers if key.startswith("after ")]:
            self.press(timers[0])
        return self

    def move(self, rng):
        """Do the next thing that a game asks for."""
        offers = self.offers
        urgent = [k for k in offers if k.startswith(("Next round", "Take ", "I am ", "Play cards"))]
        return self.press(rng.choice(urgent or [c.label for c in DECK if c.label in offers])).wait()

    def finish(self, rng):
        while "Rematch" not in self.wait().offers:
            self.move(rng)
        return self
