"""Proving levels: which choices win, whatever the others may play."""

from collections.abc import Hashable
from itertools import islice
from math import perm, prod

from ...base.errors import PedroError, problem
from ...game.names import shown_name
from ...text import tr
from ..levels.level import Level
from ..levels.playthrough import Choice, Playthrough, Reply
from ..levels.situation import MAX_DEALS
from .cards_last import scripts_left
from .obstacles import obstacles, short_of_stones

MAX_MOVES = 60_000


class TooBig(PedroError):
    """The search gave up."""


class Solver:
    """Remembers positions, so use one for one level and one belief."""

    def __init__(self, moves: int | None = None) -> None:
        self._known: dict[Hashable, bool] = {}
        self._counted: dict[Hashable, int] = {}
        self._harmless: set[Hashable] = set()
        self._moves_left = moves or MAX_MOVES

    def solutions(self, playthrough: Playthrough) -> list[Choice]:
        return [choice for choice in playthrough.choices() if self.wins(playthrough, choice)]

    def wins(self, playthrough: Playthrough, choice: Choice) -> bool:
        return all(
            self.can_win(playthrough.after(choice, reply))
            for reply in playthrough.replies_to(choice)
        )

    def can_win(self, playthrough: Playthrough) -> bool:
        self._spend()
        if (outcome := playthrough.outcome()) is not None:
            return outcome
        key = playthrough.key
        if key not in self._known:
            self._known[key] = not short_of_stones(playthrough, self._spend) and any(
                self.wins(playthrough, choice) for choice in playthrough.choices()
            )
        return self._known[key]

    def can_lose(self, playthrough: Playthrough) -> bool:
        self._spend()
        if (outcome := playthrough.outcome()) is not None:
            return not outcome
        if playthrough.key in self._harmless:
            return False
        self._harmless.add(playthrough.key)  # if it is not, the search ends anyway
        return any(
            self.can_lose(playthrough.after(choice, reply))
            for choice in playthrough.choices()
            for reply in playthrough.replies_to(choice)
        )

    @property
    def most_ways(self) -> int:
        """From any position that has been counted."""
        return max(self._counted.values(), default=0)

    def ways(self, playthrough: Playthrough, choice: Choice) -> int:
        """The series of choices that begin with this one and win, against the best defence."""
        counts = []
        for reply in playthrough.replies_to(choice):
            if not (count := self._ways_from(playthrough.after(choice, reply))):
                return 0
            counts.append(count)
        return min(counts)

    def hardest_reply(self, playthrough: Playthrough, choice: Choice) -> Reply:
        """One that beats the choice; or else the one that would have beaten most other choices."""
        if len(first := [*islice(playthrough.replies_to(choice), 2)]) == 1:
            return first[0]

        def harm(reply: Reply) -> tuple[bool, int]:
            beaten = [
                c for c in playthrough.choices() if not self.can_win(playthrough.after(c, reply))
            ]
            return choice in beaten, len(beaten)

        return max(playthrough.replies_to(choice), key=harm)

    def _ways_from(self, playthrough: Playthrough) -> int:
        self._spend()
        if (outcome := playthrough.outcome()) is not None:
            return int(outcome)
        if (key := playthrough.key) not in self._counted:
            choices = [] if short_of_stones(playthrough, self._spend) else playthrough.choices()
            self._counted[key] = sum(self.ways(playthrough, choice) for choice in choices)
        return self._counted[key]

    def _spend(self, moves: int = 1) -> None:
        self._moves_left -= moves
        if self._moves_left < 0:
            raise TooBig(
                tr(
                    "This level is too big to prove. Deal fewer cards, or end its goal with "
                    "'in 3 turns'."
                )
            )


def first_solution(playthrough: Playthrough) -> Choice | None:
    solver = Solver()
    return next((one for one in playthrough.choices() if solver.wins(playthrough, one)), None)


def prove(level: Level, moves: int | None = None) -> None:
    """Refuse a level that cannot be solved."""
    if not is_solvable(level, moves):
        raise PedroError(why_unsolvable(level))


def why_unsolvable(level: Level) -> str:
    cause = tr(
        "This level cannot be solved: no way of playing your cards meets {goal}.",
        goal=repr(level.goal),
    )
    fixes = " ".join([*level.slips, *obstacles(level)])
    return " ".join([cause, fixes or tr("Give more stones or other cards, or change the goal.")])


def is_solvable(level: Level, moves: int | None = None) -> bool:
    """Refuses a level that is malformed, or too big to prove."""
    played, _ = Playthrough(level), level.flagged
    _check_the_cast(level)
    if level.question:
        for _scripts in scripts_left(level):  # cards for turns after a fall are never missed
            mine = played.script(level.me)
            if (played := played.after(mine, next(played.replies_to(mine)))).over:
                break
        return True
    # The search stops at the first win, but a learner may use every turn that the goal allows.
    list(scripts_left(level))
    return not any(obstacles(level)) and Solver(moves).can_win(played)


def _check_the_cast(level: Level) -> None:
    state, question = level.start, level.question
    if state.faller is not None and (question or level.by_chance):
        raise PedroError(
            problem("starts-fallen", "With this goal nobody starts fallen. Remove 'fell'.")
        )
    free = [seat for seat, player in enumerate(level.cast) if not player.plays]
    if question and (unknown := [n for n in free if n == level.me or not level.by_chance]):
        lack = problem(
            "unknown-cards",
            "To predict a turn, its cards must be known. Give {name} a clause such as 'plays U2'.",
            name=level.names[unknown[0]],
            player=shown_name(level.names[unknown[0]]),
        )
        raise PedroError(*level.slips, lack)
    choosers = free if question else {*free, level.me}
    deals = prod(perm(len(state.hands[seat]), state.order.count(seat)) for seat in choosers)
    if level.by_chance and deals > MAX_DEALS:
        raise TooBig(
            tr(
                "These hands can be played in {deals} ways, and at most {most} can be counted. "
                "Deal fewer cards with 'holds'.",
                deals=deals,
                most=MAX_DEALS,
            )
        )
