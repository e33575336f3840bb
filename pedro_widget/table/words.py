"""What the table says to whoever is playing."""

from collections.abc import Sequence

from ..engine import Card, Rules, State, Walk
from ..engine.events import Fall
from ..engine.walking import Leg
from ..game.names import YOU, about, shown_name
from ..game.narration import card_name, named, sentence, won
from ..text import Message, listed, ordinal, tr, tr_n
from .layout import Prompt

BEARINGS = Message("Letters run from left to right, and numbers from top to bottom.")
PLAY_OR_PICK = Message("Press “Play cards”, or pick another card.")
_PICK_YOURS = Message("Now pick your own card, which walks {nth}.")

_DOOM = {
    "edge": Message("Pedro would fall over the edge!"),
    "piranha": Message("Pedro would run into a piranha!"),
    "water": Message("The stones would run out, and Pedro would fall in!"),
}


def choose(name: str, places: Sequence[int], earlier: Sequence[str]) -> Prompt:
    if len(places) > 1:
        line = about(
            name, Message("Pick two cards to move Pedro."), Message("{name}, pick two cards.")
        )
        first, second = (ordinal(place + 1) for place in places)
        more = tr(
            "You wear the sombrero, so you go {first} and {second}.", first=first, second=second
        )
        return Prompt(line, more)
    line = about(name, Message("Pick a card to move Pedro."), Message("{name}, pick a card."))
    if not earlier:
        return Prompt(line, tr("You go first. Whoever makes him fall in gets a piranha."))
    more = tr_n(
        "Watch out: {names} will move him before you do.",
        "Watch out: {names} will move him before you do.",
        len({*earlier}),
        names=_movers(earlier),
    )
    return Prompt(line, more)


def guessing(name: str, scored: bool) -> Prompt:
    line = about(name, Message("What if you play…?"), Message("What if {name} plays…?"))
    if scored:
        return Prompt(line, tr("Call a card to see what happens. A good call scores a point."))
    return Prompt(line, tr("These are their cards. Pick one to see what happens."))


def called(name: str, card: Card, owed: int) -> Prompt:
    line = about(
        name,
        Message("The call: you play {card}."),
        Message("The call: {name} plays {card}."),
        card=card_name(card),
    )
    return Prompt(line, tr(_PICK_YOURS, nth=ordinal(owed + 1)))


def outlook(card: Card, unknown: Sequence[str], falls: Sequence[bool], judged: bool) -> Prompt:
    """`unknown` walk before the card, and `falls` has its fate from each place they may reach."""
    name = card_name(card)
    if not falls:
        return Prompt(tr("Pedro falls in before {card} can walk.", card=name), tr(PLAY_OR_PICK))
    more = tr_n(
        "{names} will move him first. Tap any place.",
        "{names} will move him first. Tap any place.",
        len(unknown),
        names=_movers(unknown),
    )
    if not judged:
        return Prompt(tr("{card} starts from one of the marked places.", card=name), more)
    if not any(falls):
        return Prompt(tr("{card} is safe from every marked place.", card=name), more, "good")
    line = tr_n(
        "{card} can fall from {some} of {n} place.",
        "{card} can fall from {some} of {n} places.",
        len(falls),
        card=name,
        some=sum(falls),
    )
    return Prompt(line, more, "bad" if all(falls) else "")


def preview(walk: Walk, seat: int, names: Sequence[str], owed: int | None) -> Prompt:
    """`owed` is the place still to fill."""
    last = walk.legs[-1]
    places = {"card": card_name(last.card), "outcome": outcome(last)}
    if last.seat != seat:
        line = about(
            names[last.seat],
            Message("If you play {card}: {outcome}"),
            Message("If {name} plays {card}: {outcome}"),
            **places,
        )
    elif any(leg.seat != seat for leg in walk.legs):
        line = tr("Then {card}: {outcome}", **places)
    else:
        line = tr("{card}: {outcome}", **places)

    if last.fall and last.seat != seat:
        more = tr("That would be their fall. No later card would walk.")
    elif last.fall and owed is not None:
        more = tr("That card walks first, so the fall is certain. Tap it again to put it back.")
    elif owed is not None:
        more = tr(_PICK_YOURS, nth=ordinal(owed + 1))
    else:
        more = tr(PLAY_OR_PICK)
    return Prompt(line, more, "bad" if last.fall and last.seat == seat else "")


def outcome(leg: Leg) -> str:
    if leg.fall:
        return tr(_DOOM[leg.fall])
    if not leg.laid:
        return tr("Pedro walks to {square} for free.", square=leg.end)
    return tr_n(
        "Pedro walks to {square} for {n} stone.",
        "Pedro walks to {square} for {n} stones.",
        len(leg.laid),
        square=leg.end,
    )


def waiting(names: Sequence[str], mine: Sequence[Card]) -> Prompt:
    if not names:
        return Prompt(tr("The cards are down…"))
    picked = [tr("You picked {cards}.", cards=named(mine))] if mine else []
    more = " ".join([*picked, tr("The cards stay secret until all are down.")])
    return Prompt(tr("Waiting for {names}…", names=listed(map(shown_name, names))), more)


def fallen(fall: Fall | None, state: State, names: Sequence[str], mine: bool) -> Prompt:
    """A game that was set up may begin after its fall."""
    assert state.faller is not None
    owes = about(
        names[state.faller],
        Message("You must take a piranha."),
        Message("{name} must take a piranha."),
    )
    if not mine:
        more = owes
    else:
        limit = tr_n(
            "{n} piranha loses the game.", "{n} piranhas lose the game.", state.bites_to_lose
        )
        more = " ".join([owes, tr("Tap any one."), limit])
    return Prompt(sentence(fall, names) if fall else tr("Pedro fell in!"), more, "bad")


def paid(rules: Rules, short: bool) -> Prompt:
    if short:
        return Prompt(tr("Too few stones, so nobody is paid."))
    rate = tr("Each 1 does, and each pair of 2s.") if rules.twos_pay else tr("Only the 1s do.")
    return Prompt(tr("Kept cards earn new stones!"), rate)


def dropped(name: str) -> str:
    return about(name, Message("You dropped Pedro!"), Message("{name} dropped Pedro!"))


def ended(state: State, names: Sequence[str], me: int | None) -> Prompt:
    assert state.loser is not None
    loser, bites = names[state.loser], state.bites[state.loser]
    winners = won([name for seat, name in enumerate(names) if seat != state.loser])
    why = (
        tr_n("You took {n} piranha and lost.", "You took {n} piranhas and lost.", bites)
        if loser == YOU
        else tr_n(
            "{name} took {n} piranha and lost.",
            "{name} took {n} piranhas and lost.",
            bites,
            name=shown_name(loser),
        )
    )
    if me == state.loser:
        return Prompt(why, winners, "bad")
    return Prompt(winners if me is None else won([YOU]), why, "good")


def _movers(names: Sequence[str]) -> str:
    movers = [shown_name(name) for name in dict.fromkeys(names)]
    return listed(movers) if len(movers) <= 2 else tr_n("{n} player", "{n} players", len(movers))
