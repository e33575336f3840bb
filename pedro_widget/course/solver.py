"""Proving levels: which choices win, whatever the others may play."""

from collections.abc import Hashable

from ..engine import DECK, PedroError, rulebook
from ..text import tr
from .level import Level
from .playthrough import Choice, Playthrough, Reply

MAX_MOVES = 60_000


class TooBig(PedroError):
    """The search gave up."""


class Solver:
    """Remembers positions, so use one for one level and one belief."""

    def __init__(self, moves: int | None = None) -> None:
        self._known: dict[Hashable, bool] = {}
        self._counted: dict[Hashable, int] = {}
        self._moves_left = moves or MAX_MOVES

    def solutions(self, playthrough: Playthrough) -> list[Choice]:
        return [choice for choice in playthrough.choices() if self.wins(playthrough, choice)]

    def wins(self, playthrough: Playthrough, choice: Choice) -> bool:
        return all(
            self.can_win(playthrough.after(choice, reply)) for reply in playthrough.replies()
        )

    def can_win(self, playthrough: Playthrough) -> bool:
        self._spend()
        if (outcome := playthrough.outcome()) is not None:
            return outcome
        key = playthrough.key
        if key not in self._known:
            self._known[key] = any(
                self.wins(playthrough, choice) for choice in playthrough.choices()
            )
        return self._known[key]

    def ways(self, playthrough: Playthrough, choice: Choice) -> int:
        """The series of choices that begin with this one and win, against the best defence."""
        counts = []
        for reply in playthrough.replies():
            if not (count := self._ways_from(playthrough.after(choice, reply))):
                return 0
            counts.append(count)
        return min(counts)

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

    def _ways_from(self, playthrough: Playthrough) -> int:
        self._spend()
        if (outcome := playthrough.outcome()) is not None:
            return int(outcome)
        if (key := playthrough.key) not in self._counted:
            self._counted[key] = sum(self.ways(playthrough, c) for c in playthrough.choices())
        return self._counted[key]

    def _spend(self) -> None:
        self._moves_left -= 1
        if self._moves_left < 0:
            raise TooBig(
                tr(
                    "This level is too big to prove. Deal fewer cards, or end its goal with "
                    "'in 3 turns'."
                )
            )


def prove(level: Level) -> None:
    """Refuse a level that cannot be solved."""
    if not is_solvable(level):
        raise PedroError(
            tr(
                "This level cannot be solved: no way of playing your cards meets {goal}. "
                "Give more stones or other cards, or change the goal.",
                goal=repr(level.goal),
            )
        )


def is_solvable(level: Level) -> bool:
    """Refuses a level that is malformed, or too big to prove."""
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
        return False
    else:
        _check_the_cards_last(level)
    return True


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
