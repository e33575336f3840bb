"""Proving levels: which choices win, whatever the others may play."""

from ..engine import DECK, PedroError, State, rulebook
from .level import Level
from .playthrough import Choice, Playthrough, Reply

MAX_MOVES = 60_000


class TooBig(PedroError):
    """The search gave up."""


class Solver:
    """Remembers positions, so use one for one level and one belief."""

    def __init__(self) -> None:
        self._known: dict[tuple[State, int], bool] = {}
        self._moves = 0

    def solutions(self, playthrough: Playthrough) -> list[Choice]:
        return [choice for choice in playthrough.choices() if self.wins(playthrough, choice)]

    def wins(self, playthrough: Playthrough, choice: Choice) -> bool:
        return all(
            self.can_win(playthrough.after(choice, reply)) for reply in playthrough.replies()
        )

    def can_win(self, playthrough: Playthrough) -> bool:
        self._moves += 1
        if self._moves > MAX_MOVES:
            raise TooBig(
                "This level is too big to prove. Deal fewer cards, or end its goal with "
                "'in 3 turns'."
            )
        if (outcome := playthrough.outcome()) is not None:
            return outcome
        key = playthrough.state, playthrough.turns
        if key not in self._known:
            self._known[key] = any(
                self.wins(playthrough, choice) for choice in playthrough.choices()
            )
        return self._known[key]

    def hardest_reply(self, playthrough: Playthrough, choice: Choice) -> Reply:
        """One that beats the choice; or else the one that would have beaten most other choices."""
        if len(replies := playthrough.replies()) == 1:
            return replies[0]

        def harm(reply: Reply) -> tuple[bool, int]:
            beaten = [
                c for c in playthrough.choices() if not self.can_win(playthrough.after(c, reply))
            ]
            return choice in beaten, len(beaten)

        return max(replies, key=harm)


def prove(level: Level) -> None:
    """Refuse a level that cannot be solved."""
    playthrough = Playthrough(level)
    if level.question:
        for player in level.cast:
            if not player.plays or player.fell:
                raise PedroError(
                    f"To predict a turn, everybody's cards must be known, and nobody starts "
                    f"fallen. Give {player.name} a clause such as 'plays U2'."
                )
        playthrough.played_out()
    elif not Solver().can_win(playthrough):
        raise PedroError(
            f"This level cannot be solved: no way of playing your cards meets {level.goal!r}. "
            "Give more stones or other cards, or change the goal."
        )
    else:
        _check_the_cards_last(level)


def _check_the_cards_last(level: Level) -> None:
    """The search stops at the first win, but a learner may use every turn that the goal allows."""
    state = level.start
    if state.faller is not None:
        state = rulebook.take(state, state.piranhas[0])[0]
    hands, scripts = list(state.hands), [list(player.plays) for player in level.cast]
    for turn in range(1, level.turns + 1):
        for seat in state.order:
            player = level.cast[seat]
            if not hands[seat]:
                raise PedroError(f"{player.name} runs out of cards in turn {turn}.")
            card = hands[seat][0]
            if player.plays and seat != level.me:
                if not scripts[seat]:
                    raise PedroError(
                        f"{player.name} needs more cards after 'plays' for turn {turn}."
                    )
                if (card := scripts[seat].pop(0)) not in hands[seat]:
                    raise PedroError(f"{card} is not in the hand of {player.name} in turn {turn}.")
            hands[seat] = tuple(held for held in hands[seat] if held != card)
        if not any(hands):
            hands = [DECK] * state.players
        state = state._replace(sombrero=(state.sombrero + 1) % state.players)
