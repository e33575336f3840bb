"""Trying one bot on the positions that beginners forget."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ..art.poster import poster
from ..art.scene import Scene
from ..engine import DECK, PRESETS, RIVER, Card, PedroError, Square, State, View, rulebook
from ..engine.board import with_coordinates
from ..text import listed, tr_n
from .entrants import Entry
from .failures import BotError, skipped_lines
from .jobs import Probe
from .roll import enrol
from .worker_pool import TIME_LIMIT, WorkerPool


@dataclass(frozen=True, repr=False)
class Passed:
    name: str
    positions: int
    skipped: str = ""

    def __repr__(self) -> str:
        passed = f"{self.name} made a legal move in all {self.positions} positions."
        return f"{passed} It is ready to play.\n{self.skipped}".strip()


def check_bot(bot: Entry) -> Passed:
    """Try a bot, or a pupil's .py file, on varied positions. A failure is raised, and explained."""
    entrants = enrol([bot], TIME_LIMIT).entrants
    if len(entrants) != 1:
        raise PedroError("check_bot takes one bot. For a whole folder, run a tournament.")
    (entrant,), cases = entrants, list(_cases())
    with WorkerPool(entrants, 1, TIME_LIMIT) as pool:
        ((_, results),) = pool.run([[Probe((0,)), *(Probe((0,), view) for _, view in cases)]])
    skipped = skipped_lines(results[0].skipped, entrant.line_of)
    if not (failure := results[-1].failure):
        return Passed(entrant.name, len(cases), skipped)
    why = f"{failure.explained(entrant.line_of)}\n{skipped}".strip()
    if len(results) == 1:
        raise BotError(f"{entrant.name} could not be loaded.\n{why}")
    when, view = cases[len(results) - 2]
    stones = tr_n("{n} stone", "{n} stones", view.stock)
    holding = f"It held {listed(view.hand)}, and {stones}."
    board = "" if _show_picture(view, entrant.name) else f"\n\n{_as_text(view)}"
    raise BotError(f"{entrant.name} failed {when}.\n{why}\n{holding}{board}")


def _cases() -> Iterator[tuple[str, View]]:
    table, duel = (State.opening(players, PRESETS["standard"], RIVER) for players in (3, 2))
    yield "on the first turn", table.view(0)
    yield "when others walked before it", table.view(2)
    for card in DECK:
        yield f"on its second card of a duel, after choosing {card}", duel.view(0, [card])
    for card in DECK:
        yield "with one card left", table._replace(hands=((card,),) * 3).view(1)
    adrift = table._replace(pedro=Square("H8"), stones=(Square("H8"),), stocks=(0, 0, 0))
    yield "with no stones, when every card falls", adrift.view(0)
    cornered = table._replace(pedro=Square("O11"), stones=(Square("O11"),))
    yield "in a corner", cornered.view(0)
    yield "with no piranha left", table._replace(piranhas=()).view(0)
    fallen, _ = rulebook.play(table, [Card("U3"), Card("U2"), Card("L1")])
    yield "when it had to take a piranha", fallen.view(1)
    rng = Random(1)
    for players in range(2, 7):
        state = State.opening(players, PRESETS["standard"], RIVER)
        while state.loser is None:
            yield f"in a game of {players}", state.view(rng.randrange(players))
            hands = [rng.sample(hand, len(hand)) for hand in state.hands]
            state, _ = rulebook.play(state, [hands[seat].pop() for seat in state.order])
            if state.faller is not None:
                state, _ = rulebook.take(state, state.piranhas[0])


def _as_text(view: View) -> str:
    rows = [list(row.replace("x", ".")) for row in view.board.rows]
    for squares, mark in ((view.stones, "o"), (view.piranhas, "x"), ([view.pedro], "@")):
        for square in squares:
            rows[square.y][square.x] = mark
    return f"{with_coordinates(rows)}\n(@ is Pedro, o a stone, x a piranha, # and P the island)"


def in_notebook() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def _show_picture(view: View, name: str) -> bool:
    """Draw the position, if this is a notebook."""
    if not in_notebook():
        return False
    from IPython.display import Image, display

    from ..art.raster import legible, png

    names = [name if seat == view.seat else f"Player {seat + 1}" for seat in range(view.players)]
    display(Image(png(*poster(Scene.of(view), view, legible(names))), width=460))
    return True
