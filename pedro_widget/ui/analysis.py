"""`analyse`: one turn for one seat, as a notebook reads it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..base.errors import PedroError, quoted
from ..bots.analysis.study import Choice, Study, study
from ..bots.coach.against import Against, rivals_of
from ..bots.coach.hint import Suggestion, suggest
from ..engine import View, rulebook
from ..engine.names import SEAT_NAMES, YOU
from ..game.names import read_names

if TYPE_CHECKING:
    from ..widgets.outcomes import OutcomeTable


class Analysis:
    """A choice is a tuple of a seat's cards for the turn. A chance is that of not losing."""

    def __init__(self, found: Study) -> None:
        self._study = found
        self.view = found.view
        self.chances = {one.cards: one.value for one in found.prospects}
        self.mix = dict(found.mix)
        self.expected = {seat: dict(mix) for seat, mix in found.expected.items()}

    @property
    def matrix(self) -> dict[tuple[Choice, Choice], float] | None:
        """In a duel, the chance for each pair of choices: this seat's, then the rival's."""
        if (duel := self._study.duel) is None:
            return None
        return {
            (mine, theirs): chance
            for mine, row in zip(duel.choices, duel.gains.tolist(), strict=True)
            for theirs, chance in zip(duel.replies, row, strict=True)
            if mine in self.chances
        }

    @property
    def hint(self) -> Suggestion:
        return suggest(self._study, SEAT_NAMES)

    def table(self, names: Iterable[str] | None = None, **traits: Any) -> "OutcomeTable":
        """Its table of outcomes, tied to the board. A view has no names, so give the game's."""
        from ..widgets.outcomes import OutcomeTable  # a bot that analyses needs no widgets

        view = self.view
        if names is None:
            names = [YOU if seat == view.seat else SEAT_NAMES[seat] for seat in range(view.players)]
        if len(given := read_names(names)) != view.players:
            raise PedroError(
                f"This game has {view.players} players, not {len(given)}. Give its game.names."
            )
        return OutcomeTable(self._study, given, **traits)

    def _repr_mimebundle_(self, **options: Any) -> object:
        return self.table()._repr_mimebundle_(**options)

    def __repr__(self) -> str:
        best = self._study.best
        return f"<Analysis for seat {self.view.seat}: {' '.join(best.cards)} {best.value:.0%}>"


def analyse(view: View, against: Against = None) -> Analysis:
    """What each choice is worth to a seat, as its chance of not losing the game.

    `against` is a bot or its name, weights as for `odds`, or one of those for each other seat.
    Without it, the others play their best.
    """
    if not isinstance(view, View):
        raise PedroError(
            f"An analysis is for one seat, so give a view like game.view(0), not {quoted(view)}."
        )
    rulebook.expect_cards(view)
    return Analysis(study(view, rivals_of(against, view)))
