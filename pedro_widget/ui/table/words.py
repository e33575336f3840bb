"""What the table says to whoever is playing."""

from collections.abc import Sequence

from ...engine import State, Walk
from ...engine.events import Fall
from ...engine.walking import Leg
from ...game.names import YOU
from ...game.narration import count, sentence
from ...text import listed, ordinal
from .layout import Prompt

_DOOM = {
    "edge": "Pedro would fall over the edge!",
    "piranha": "Pedro would run into a piranha!",
    "water": "the stones would run out, and Pedro would fall in!",
}


def choose(name: str, cards: int, earlier: Sequence[str]) -> Prompt:
    wanted = "two cards" if cards == 2 else "a card"
    line = f"Pick {wanted} to move Pedro." if name == YOU else f"{name}, pick {wanted}."
    if cards == 2:
        return Prompt(line, f"You wear the sombrero, so you go 1st and 3rd. {earlier[0]} is 2nd.")
    if earlier:
        return Prompt(line, f"Watch out: {_movers(earlier)} will move him before you do.")
    return Prompt(line, "You go first. Whoever makes him fall in gets a piranha.")


def advised(advice: str) -> Prompt:
    return Prompt(advice, "Press “Play cards”, or pick another card.", "good")


def guessing(name: str) -> Prompt:
    return Prompt(f"What if {name} plays…?", "These are their cards. Pick one to see what happens.")


def preview(
    walk: Walk, seat: int, names: Sequence[str], unknown: Sequence[str], owed: int | None
) -> Prompt:
    last = walk.legs[-1]
    if last.seat != seat:
        line = f"If {names[last.seat]} plays {last.card.label}, {_outcome(last)}"
        if last.fall:
            return Prompt(line, "That would be their fall. No later card would walk.")
    else:
        guessed = any(leg.seat != seat for leg in walk.legs)
        start = "Then" if guessed else "From here" if unknown and len(walk.legs) == 1 else "With"
        joint = "" if start == "With" else " with"
        line = f"{start}{joint} {last.card.label}, {_outcome(last)}"
    if owed is not None and last.fall:
        more = "That card walks first, so the fall is certain. Tap it again to put it back."
    elif owed is not None:
        more = f"Now pick your own card, which walks {ordinal(owed + 1)}."
    elif unknown:
        more = f"But {_movers(unknown)} will move him before that! Try “What if…?”, or play."
    else:
        more = "Press “Play cards”, or pick another card."
    return Prompt(line, more, "bad" if last.fall else "")


def fallen(fall: Fall, state: State, names: Sequence[str], mine: bool) -> Prompt:
    name = names[fall.seat]
    if not mine:
        more = f"{name} must take a piranha."
    elif state.bites[fall.seat] + 1 >= state.bites_to_lose:
        more = "That loses the game. Tap the last piranha to take."
    else:
        more = f"{name} must take a piranha, and {state.bites_to_lose} lose the game. Tap any one."
    return Prompt(sentence(fall, names), more, "bad")


def paid(fall: Fall | None, names: Sequence[str], short: bool) -> Prompt:
    line = (
        "Too few stones to pay everybody, so nobody is paid."
        if short
        else "Pay-out! Cards that you kept earn stones."
    )
    return Prompt(line, sentence(fall, names) if fall else "")


def ended(state: State, names: Sequence[str], me: int | None) -> Prompt:
    assert state.loser is not None
    winners = [name for seat, name in enumerate(names) if seat != state.loser]
    why = f"{names[state.loser]} took {count(state.bites[state.loser], 'piranha')} and lost."
    if me == state.loser:
        return Prompt("The piranhas got you this time.", f"{why} {listed(winners)} won.", "bad")
    return Prompt("You won!" if me is not None else f"{listed(winners)} won!", why, "good")


def _movers(names: Sequence[str]) -> str:
    return listed(names) if len(names) <= 2 else f"{len(names)} players"


def _outcome(leg: Leg) -> str:
    if leg.fall:
        return _DOOM[leg.fall]
    cost = f"for {count(len(leg.laid), 'stone')}" if leg.laid else "for free"
    return f"Pedro walks to {leg.end} {cost}."
