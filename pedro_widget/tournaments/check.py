"""Trying one bot on the positions that beginners forget, and then in real games."""

import sys
from collections.abc import Iterator
from random import Random

from ..art.poster import poster
from ..art.scene import Scene
from ..art.svg import svg
from ..base.errors import PedroError
from ..base.python import IN_BROWSER
from ..bots.failures import BotError
from ..engine import DECK, PRESETS, RIVER, Card, Square, State, View, rulebook
from ..engine.board import with_coordinates
from ..text import listed, tr_n
from .arena import TIME_LIMIT, open_arena
from .entrants.entrant import Entrant
from .entrants.entries import Entry, built_in
from .entrants.intake import Intake
from .participants import enrol
from .results.report import Report, printout
from .sparring import BOT, spar
from .workers.jobs import Probe

RIVALS = {"reckless": 100, "careful": 30}  # and the games against each
PATIENCE = 1.5  # seconds that a bot may think against one rival, before no more games begin


def check_bot(bot: Entry) -> Report:
    """Try a bot, or a pupil's file or notebook, on varied positions, and measure its strength.

    A failure is raised, and explained. `pedro.replay` of the result shows a game that it lost.
    """
    with Intake() as intake:
        participants = enrol([bot], intake, TIME_LIMIT)
        if participants.absent and not participants.entrants:
            raise BotError(participants.absent[0].absent)
        if len(participants.entrants) != 1:
            raise PedroError("check_bot takes one bot. For a whole folder, run a tournament.")
        return _check(participants.entrants[0])


def _check(entrant: Entrant) -> Report:
    entrants, cases = [entrant, *map(built_in, RIVALS)], list(_cases())
    with open_arena(entrants, 1, TIME_LIMIT) as arena:
        probes = [Probe((BOT,)), *(Probe((BOT,), view, overheard=BOT) for _, view in cases)]
        ((_, results),) = arena.run([probes])
        skipped = entrant.remarks(results[0].skipped)
        if failure := results[-1].failure:
            printed = printout("It printed", "".join(results[-1].printed))
            why = "\n".join(filter(None, [failure.explained(entrant.line_of), printed, skipped]))
            if len(results) == 1:
                raise BotError(f"{entrant.name} could not be loaded.\n{why}")
            raise _failed(entrant.name, *cases[len(results) - 2], why)
        sparred = {
            rival: spar(arena, entrants, number, games, PATIENCE)
            for number, (rival, games) in enumerate(RIVALS.items(), 1)
        }
    return Report(
        entrant.name,
        len(cases),
        skipped,
        next((text for result in results for text in result.printed if text.strip()), ""),
        {rival: one.standing for rival, one in sparred.items()},
        {rival: one.loss for rival, one in sparred.items() if one.loss},
        next((one.problem for one in sparred.values() if one.problem), ""),
    )


def _failed(name: str, when: str, view: View, why: str) -> BotError:
    stones = tr_n("{n} stone", "{n} stones", view.stock)
    holding = f"It held {listed(view.hand)}, and {stones}."
    board = "" if _show_picture(view, name) else f"\n\n{_as_text(view)}"
    return BotError(f"{name} failed {when}.\n{why}\n{holding}{board}")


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
    from IPython.display import SVG, Image, display

    names = [name if seat == view.seat else f"Player {seat + 1}" for seat in range(view.players)]
    if IN_BROWSER:
        display(SVG(svg(*poster(Scene.of(view), view, names))))
    else:
        from ..art.raster import legible, png

        display(Image(png(*poster(Scene.of(view), view, legible(names))), width=460))
    return True
