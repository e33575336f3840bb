"""One question on a series of positions, as an `Exercise` with variants."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from random import Random
from typing import Any

from ...base.errors import PedroError
from ...engine.events import Event, HandsRefilled, Pay, SombreroPassed
from ...game.names import YOU
from ...game.narration import card_name, narrate
from ...learning.levels.misreadings import MISREADINGS
from ...learning.questions.exercise import Exercise, Mistake, varied
from ...text import tr
from .asks import SAFE, Ask
from .cases import Dealt

CASES = 6
_MOST_DEALS = 10_000


@dataclass(frozen=True, eq=False)
class Drill:
    name: str
    ask: Ask
    question: str | Callable[[Dealt], str]
    deal: Callable[[Random], Dealt]
    _: KW_ONLY
    hints: Sequence[str]
    rule: str  # to be read once it has been found
    wanted: Callable[[Dealt], object] = lambda case: True
    first: Callable[[Dealt], object] = lambda case: True  # wanted of the first case, as well
    catches: Sequence[str] = ()  # misreadings, which must each give a wrong answer of their own
    counters: Sequence[str] = ("stones",)
    shows_hand: bool = False
    _cases: list[Dealt] = field(default_factory=list, init=False)

    def case(self, number: int) -> Dealt:
        """Dealt only when it is needed, and the same every time."""
        while (dealt := len(self._cases)) <= number:
            rng = Random(f"{self.name} {dealt}")
            deals = (self.deal(rng) for _ in range(_MOST_DEALS))
            if not (case := next(filter(self._may_come_next, deals), None)):
                raise PedroError(f"No deal fits {self.name!r}. Change its board, or want less.")
            self._cases.append(case)
        return self._cases[number]

    def _may_come_next(self, case: Dealt) -> bool:
        before = self._cases
        if not self.wanted(case) or not (before or self.first(case)):
            return False
        truth = self.ask.truth(case)
        misread = {self.ask.answer(case, case.ending(MISREADINGS[key])) for key in self.catches}
        # A miss shows its answer, which must be of no use next. After the last comes the first.
        neighbours = before[-1:] + before[: len(before) == CASES - 1]
        return (
            truth not in map(self.ask.truth, neighbours)
            and len(misread - {truth}) == len(self.catches)
            and all(case.cards != other.cards for other in before[-1:] if case.cards)
        )

    def exercise(self) -> Exercise:
        return varied(*(self._variant(partial(self.case, number)) for number in range(CASES)))

    def _variant(self, case: Callable[[], Dealt]) -> Exercise:
        ask, question = self.ask, self.question
        return Exercise(
            self.name,
            question if isinstance(question, str) else lambda: question(case()),
            lambda: ask.truth(case()),
            kind=ask.kind,
            options=self._options(),
            position=case,
            plays=_Later(lambda: self._plays(case())),
            counters=self.counters,
            hand=YOU if self.shows_hand else "",
            mistakes=lambda: [
                Mistake(wrong, partial(self._slip, case(), wrong)) for wrong in ask.foreseen(case())
            ],
            explain=lambda answer: ask.check(case(), answer),
            hints=self.hints,
            solution=lambda: self._solution(case()),
            after=self.rule,
        )

    def _options(self) -> dict[str, Callable[[], str]]:
        """Choices hang only on who is at the table, so any deal will do."""
        options = self.ask.options(self.deal(Random(0))) if self.ask.kind == "choice" else ()
        return {option: partial(self.ask.label, option) for option in options}

    def _plays(self, case: Dealt) -> Sequence[str]:
        """Where a card is asked for, it lies face down, and so do those before it."""
        return ["?"] * (case.seats.index(case.me) + 1) if self.ask.kind == "card" else case.cards

    def _slip(self, case: Dealt, wrong: Any) -> str:
        return self.ask.foreseen(case)[wrong]

    def _solution(self, case: Dealt) -> str:
        if self.ask is SAFE:
            story = [tr("Only {card} is sure to be safe.", card=card_name(self.ask.truth(case)))]
        else:
            told = [event for event in case.end.events if _matters(event, case)]
            story = list(narrate(told, case.names))
        return "\n\n".join(filter(None, [" ".join(story), tr(self.rule)]))


def _matters(event: Event, case: Dealt) -> bool:
    if isinstance(event, Pay):
        return event.seat == case.me
    if isinstance(event, SombreroPassed | HandsRefilled):
        return case.state.players > 1 and bool(case.cards)
    return bool(case.cards)


class _Later(Sequence[str]):
    """Every check loads this unit, so nothing is dealt until it is asked for."""

    def __init__(self, make: Callable[[], Sequence[str]]) -> None:
        self._make = make

    def __getitem__(self, index: Any) -> Any:
        return self._make()[index]

    def __len__(self) -> int:
        return len(self._make())
