"""What `check_bot` found: that a bot is legal, how strong it is, and how it lost."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from textwrap import indent
from typing import NamedTuple

from ...base.errors import PedroError
from ...engine import Card, Square, View
from ...engine.events import Fall
from ...game import Game
from ...text import listed
from .standings import Standing

LINES_SHOWN = 14  # of what a bot printed: one for each card, and a little more


class Decision(NamedTuple):
    """One call of a bot."""

    move: int  # its place in the game's history
    view: View
    answer: Card | Square
    printed: str


class Loss:
    """A game that a bot lost. `view`, `card` and `printed` are those of its fatal move."""

    def __init__(self, game: Game, seat: int, rival: str, printed: Iterable[str]) -> None:
        self.game, self.seat, self.rival = game, seat, rival
        self.decisions = [
            Decision(*asked, text) for asked, text in zip(_asked(game, seat), printed, strict=True)
        ]
        last = next(n for n in reversed(range(len(game.history))) if game.history[n].cards)
        events = game.history[last].events
        self.card = next(event.card for event in events if isinstance(event, Fall))
        fatal = next(d for d in self.decisions if (d.move, d.answer) == (last, self.card))
        self.view, self.printed, self._turn = fatal.view, fatal.printed, game.history[last]

    def __repr__(self) -> str:
        view, name = self.view, self.game.names[self.seat]
        saw = f"{name} saw Pedro on {view.pedro}, a stock of {view.stock}, and {listed(view.hand)}."
        parts = [saw, printout("It printed", self.printed), f"It returned {self.card}.", self._turn]
        return "\n".join(map(str, filter(None, parts)))


@dataclass(frozen=True, repr=False)
class Report:
    name: str
    positions: int
    skipped: str
    printed: str  # in the first position where it printed anything
    against: Mapping[str, Standing]  # by rival, the weakest first
    losses: Mapping[str, Loss]  # the first, against each rival that beat it
    problem: str  # its first forfeit

    @property
    def loss(self) -> Loss:
        """A game that it lost, to the weakest rival that beat it."""
        for loss in self.losses.values():
            return loss
        none = f"{self.name} lost none of these games by a fall, so there is no loss to show."
        raise PedroError(f"{none}\n{self.problem or 'Try a tournament against the shark.'}")

    def __repr__(self) -> str:
        strength = [
            f"Against {rival} it won {row.wins} of {row.games} games: {_score(row)}."
            for rival, row in self.against.items()
        ]
        parts = [
            f"{self.name} made a legal move in all {self.positions} positions.",
            *strength,
            self.problem or self._next_step(),
            printout("In one position it printed", self.printed),
            self.skipped,
        ]
        return "\n".join(filter(None, parts))

    def _next_step(self) -> str:
        for rival, row in self.against.items():
            low, high = row.interval
            if high < 0.5:
                return f"It is weaker than {rival}."
            if low <= 0.5:
                return f"These games cannot tell it from {rival}."
        return f"It is stronger than {listed(self.against)}."


def printout(heading: str, text: str) -> str:
    """The start of what a bot printed, under a heading; nothing if it printed nothing."""
    lines = text.rstrip().splitlines()
    if len(lines) > LINES_SHOWN:
        lines[LINES_SHOWN:] = ["…"]
    return f"{heading}:\n" + indent("\n".join(lines), "    ") if lines else ""


def _score(row: Standing) -> str:
    score = "{:.0%} (95% interval {:.0%} to {:.0%}".format(row.score, *row.interval)
    draws = f"; {row.draws} drawn" if row.draws else ""
    repeats = f"; {row.repeats} were repeats" if row.repeats else ""
    return f"{score}{draws}{repeats})"


def _asked(game: Game, seat: int) -> Iterator[tuple[int, View, Card | Square]]:
    for number, move in enumerate(game.history):
        if move.taken and move.before.faller == seat:
            yield number, move.before.view(seat), move.taken
        mine = [
            card
            for owner, card in zip(move.before.order, move.cards, strict=False)
            if owner == seat
        ]
        for nth, card in enumerate(mine):
            yield number, move.before.view(seat, mine[:nth]), card
