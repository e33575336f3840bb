"""An exercise as data: what is asked, what is right, and what to say to a pupil who is not.

    Exercise(
        "first-cost",
        "Ana plays one of her 12 cards at random. What is the chance that it costs no stone?",
        lambda: Fraction(sum(not view.walk(card).spent for card in DECK), 12),
        kind="chance",
        position=lambda: Game(["Ana", "Ben", "Cy"]),
        mistakes=[Mistake("1/3", "There are three costs, but they are not equally likely.")],
        hints=["Try each card.", "Count the cards that stay on the island."],
        solution="Six of the 12 cards stay on the island, so the chance is 6/12.",
    )

Whatever is `Lazy` may be a function of no arguments, which is called when it is first needed.
`Words` may be one too, such as `lambda: tr("…{card}…", card=card)`, and is called for each reader.
In words, a blank line begins a paragraph. There may be `code`, *emphasis* and $maths$.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from numbers import Integral, Real
from typing import Any, NamedTuple, Protocol, TypeAlias, TypeVar

from ...base.errors import PedroError, quoted, unknown
from ...engine import DECK, Card, Square, State
from ...text import shown

T = TypeVar("T")
Lazy: TypeAlias = T | Callable[[], T]
Words: TypeAlias = str | Callable[[], str]

ONE_OF = ("card", "square", "choice")
NUMBERS = ("whole", "chance", "number")
SETS = ("cards", "squares", "choices", "grid")
KINDS = (*ONE_OF, *NUMBERS, *SETS, "function")


class Played(Protocol):
    """A `Game`, or the `Playthrough` of a level, which may have a single player."""

    @property
    def state(self) -> State: ...

    @property
    def names(self) -> Sequence[str]: ...


class Mistake(NamedTuple):
    """A wrong answer, written as the right one is. One that happens to be right is passed over."""

    answer: Lazy[Any]
    reason: Words  # names the slip, and keeps the right answer to itself


class Grid(NamedTuple):
    """A table to shade. An answer is a set of (row, column) pairs."""

    down: Words  # what the rows are, such as "Ana's card"
    across: Words
    rows: Sequence[str] = DECK
    columns: Sequence[str] = DECK


class Finding(NamedTuple):
    """What a `judge` or an `explain` has to say, and what to show with it."""

    reason: Words
    right: bool = False
    position: Played | State | None = None  # if not the exercise's own; a `View` shows its hand
    plays: (
        str | Sequence[str]
    ) = ()  # played out from there, in walking order; may be part of a turn
    misreading: str | None = None  # a key of MISREADINGS, if that is the reason


@dataclass(frozen=True, eq=False, repr=False)
class Exercise:
    """A question that `check` can ask and mark.

    `name` is in kebab-case, and is kept in progress for ever.

    `kind` says what `answer` is. Left out, it is told from the answer, where a fraction from 0 to 1
    is taken for a chance.

    - "card", "square", "choice": one, or a set of which any one is right. A choice is one of
      `options`, which are words, or {id: words}. True and False stand for "yes" and "no".
      For cards, `options` are those on offer; by default, the hand of whoever is asked.
    - "whole", "chance", "number": an int or a Fraction. A decimal is right if it is the answer
      rounded to two places or more, or to two figures. `within` widens that, for an estimate.
      With `out_of=144`, the right count over another denominator is named as that.
    - "cards", "squares", "choices": a set. "grid": a set of (row, column) pairs of `grid`.
    - "function": the source of a right version, whose last `def` is the function. It may use
      `pedro`, and nothing else of the notebook's. `cases()` gives tuples of arguments, afresh for
      each function; the pupil's must return what this one does, and the first case that differs
      is shown, with the board if an argument is a view. Or else `judge(function)` decides, and
      returns a `Finding`, or True, or the reason why not.
      The function that it gets is guarded: let its errors pass, and they are
      shown with the pupil's line. A mistake is source too, and is recognised by returning the same
      in all `cases`, with or without a judge. With no cases, the judge must give its reason.

    `position` is shown with the question, and `plays` are the cards on the table, in walking
    order, with "?" for one that is face down: "U2 ? L1". It may be part of a turn, or several.
    The pupil's card, or a card or a pair that does not belong in their set or their grid,
    takes the place of the last "?" or two, and is played out if no "?" is left. Where `plays` has
    no "?", playing it would tell the answer, so that waits for a success, or for a miss that has a
    fresh variant to follow. `counters` are those that the seats show, of "stones", "bites"
    and "sombrero"; with "pay" too, a fall is played on through the bite and the pay-out. `hand` is
    the name of a player whose cards lie open.

    A wrong answer gets the reason of its `mistakes`, or else `explain(answer)`, which returns
    words, a `Finding` or None, or else a general reason. `explain` gets a Card, a Square, an id, a
    Fraction or a frozenset. `hints` come one at a time, `solution` on request, and `after` follows
    a success.

    `variants` are asked in turn after each miss in the widget: see `varied`. An answer that is
    typed in the cell is always to the first question, so that a notebook runs the same every time.
    """

    name: str
    question: Words
    answer: Lazy[Any]
    _: KW_ONLY
    kind: str = ""
    options: Sequence[str] | Mapping[str, Words] = ()
    grid: Grid | None = None
    within: float = 0
    out_of: int = 0
    cases: Callable[[], Iterable[tuple[Any, ...]]] | None = None
    judge: Callable[[Callable[..., Any]], Finding | bool | str] | None = None
    position: Lazy[Played | State] | None = None
    plays: str | Sequence[str] = ()
    counters: Collection[str] = ("stones", "bites", "sombrero")
    hand: str = ""
    mistakes: Lazy[Sequence[tuple[Any, Words]] | Mapping[Any, Words]] = ()
    explain: Callable[[Any], Words | Finding | None] | None = None
    hints: Sequence[Words] = ()
    solution: Words = ""
    after: Words = ""
    variants: Sequence["Exercise"] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or not re.fullmatch(r"[^\W_]+(-[^\W_]+)*", self.name):
            raise PedroError(
                "An exercise's name is words with hyphens between them, such as 'first-stone', "
                f"not {quoted(self.name)}."
            )
        if self.kind and self.kind not in KINDS:
            raise unknown("kind of exercise", self.kind, KINDS)
        if self.kind == "grid" and not self.grid:
            raise PedroError("Say what the grid's rows and columns are: grid=('Ana', 'Ben').")
        if self.kind == "function" and not (self.cases or self.judge):
            raise PedroError("Say how the function is to be marked, with cases= or judge=.")
        if self.grid and not isinstance(self.grid, Grid):
            object.__setattr__(self, "grid", Grid(*self.grid))
        if isinstance(self.hints, str):
            object.__setattr__(self, "hints", [self.hints])

    @property
    def title(self) -> str:
        return self.name

    @cached_property
    def form(self) -> str:
        """Its kind, whether that was given or not."""
        if self.kind:
            return self.kind
        if self.cases or self.judge:
            return "function"
        return "grid" if self.grid else _kind_of(self.truth, bool(self.options), self.start)

    @cached_property
    def truth(self) -> Any:
        """The answer as its author wrote it."""
        return self.answer if self.cases or self.judge else value_of(self.answer)

    @cached_property
    def start(self) -> Played | State | None:
        return value_of(self.position)

    @cached_property
    def foreseen(self) -> list[Mistake]:
        given = value_of(self.mistakes)
        pairs = given.items() if isinstance(given, Mapping) else given
        return [Mistake(a if self.form == "function" else value_of(a), why) for a, why in pairs]

    def __repr__(self) -> str:
        return f"<Exercise {self.name!r}: {said(self.question)}>"


def varied(first: Exercise, *others: Exercise) -> Exercise:
    """One exercise from several of the same name, each with its own position, answer and words."""
    return replace(first, variants=others)


def value_of(lazy: Lazy[T]) -> T:
    return lazy() if callable(lazy) else lazy


def said(words: Words) -> str:
    return shown(value_of(words))


def _kind_of(answer: object, has_options: bool, position: object) -> str:
    many = isinstance(answer, set | frozenset | list | tuple)
    parts = list(answer) if isinstance(answer, set | frozenset | list | tuple) else [answer]
    if isinstance(answer, bool):
        return "choice"
    if parts and (kind := _card_or_square(parts, position)):
        return kind + "s" * many
    if has_options:
        return "choice" + "s" * many
    if isinstance(answer, Integral):
        return "whole"
    if isinstance(answer, Real):
        return "chance" if 0 <= float(answer) <= 1 else "number"
    raise PedroError(
        f"What kind of answer is {quoted(answer)}? Say so with kind=, or give options= to choose "
        "from, or cases= for a function."
    )


def _card_or_square(parts: list[Any], position: object) -> str:
    squares = all(parses(Square, part) and not isinstance(part, Card) for part in parts)
    cards = all(parses(Card, part) and not isinstance(part, Square) for part in parts)
    if not (cards and squares):
        return "card" if cards else "square" if squares else ""
    state = getattr(position, "state", position)
    if not isinstance(state, State) or any(Square(part) not in state.board for part in parts):
        return "card"
    if any(part.upper() not in DECK for part in parts):  # "E2" could be read as "east 2"
        return "square"
    raise PedroError(f"{parts[0]} is both a card and a square. Say which you mean with kind=.")


def parses(read: Callable[[Any], object], text: object) -> bool:
    try:
        read(text)
    except PedroError:
        return False
    return True
