"""Whether the hands and the scripts last for all of a level's turns."""

from collections.abc import Iterator

from ...base.errors import PedroError, problem
from ...engine import DECK, Card, State, rulebook
from ...game.names import shown_name
from ...text import tr
from ..levels.level import Level


def scripts_left(level: Level) -> Iterator[list[list[Card]]]:
    """After each turn, what each seat has yet to play. It refuses a turn that lacks a card."""
    state = level.start
    if state.faller is not None:
        state = rulebook.take(state, state.piranhas[0])[0]
    hands = [list(hand) for hand in state.hands]
    scripts = [list(player.plays) for player in level.cast]
    for turn in range(1, level.turns + 1):
        for seat in state.order:
            player, hand, script = level.cast[seat], hands[seat], scripts[seat]
            if not hand:
                raise _refusal(_no_cards(player.name, turn), state)
            if not player.plays or (seat == level.me and not level.question):
                hand.pop(0)
            elif not script:
                raise _refusal(_short_script(player.name, turn), state)
            elif (card := script.pop(0)) in hand:
                hand.remove(card)
            else:
                raise PedroError(_not_held(player.name, card, turn, card in player.holds))
        if not any(hands):
            hands = [list(DECK) for _ in hands]
        state = state._replace(sombrero=(state.sombrero + 1) % state.players)
        yield scripts


def _refusal(cause: str, state: State) -> PedroError:
    if len(state.order) == state.players:
        return PedroError(cause)
    duel = problem(
        "duel",
        "Two players fight a duel: whoever has the sombrero plays two cards in that turn. "
        "For one card each, choose the 'simple' rules or add a third player.",
    )
    return PedroError(cause, duel)


def _no_cards(name: str, turn: int) -> str:
    return problem(
        "no-cards",
        "The player {name} runs out of cards in turn {turn}. Give more cards after 'holds'.",
        name=name,
        player=shown_name(name),
        turn=turn,
    )


def _short_script(name: str, turn: int) -> str:
    return problem(
        "short-script",
        "The player {name} needs more cards after 'plays' for turn {turn}.",
        name=name,
        player=shown_name(name),
        turn=turn,
    )


def _not_held(name: str, card: Card, turn: int, dealt: bool) -> str:
    cause = tr(
        "{card} is not in the hand of {name} in turn {turn}.", card=card, name=name, turn=turn
    )
    if dealt:
        fix = tr("A played card stays out until all hands are empty. Play another card.")
    else:
        fix = tr(
            "'holds' lists the whole hand, with the cards to be played. Add {card} to it, or "
            "leave 'holds' out.",
            card=card,
        )
    return f"{cause} {fix}"
