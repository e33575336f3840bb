"""What a table of outcomes holds: a row for each choice, and a column for each of the rival's."""

from collections.abc import Sequence

from ..bots.analysis.study import Choice, Study
from ..engine import Card

ROWS, COLUMNS = 6, 6  # on show at once; an opening has 132 of one or the other


class OutcomeGrid:
    """With three players or more there are no columns, and only the totals are known."""

    def __init__(self, study: Study) -> None:
        self.study = study
        self._rows = [one.cards for one in study.prospects]
        self.cells: dict[Choice, dict[Choice, float]] = {cards: {} for cards in self._rows}
        self.given: dict[Choice, float] = {}
        if duel := study.duel:
            for cards, gains in zip(duel.choices, duel.gains.tolist(), strict=True):
                if cards in self.cells:
                    self.cells[cards] = dict(zip(duel.replies, gains, strict=True))
            self.given = dict(study.expected[1 - study.view.seat])
        self.columns = list(self.given)
        if len(self.columns) > COLUMNS:  # only once, so that no slider moves under a finger
            self.columns.sort(key=lambda cards: -self.given[cards])
        self.reset()

    def reset(self) -> None:
        self.mix = self._before_the_drag = self.given
        self._dragged: Choice | None = None
        self.totals = {one.cards: one.value for one in self.study.prospects}

    def drag(self, column: Choice, share: float) -> None:
        """The other columns share what is left, as they did before this one was taken hold of."""
        if column != self._dragged:
            self._dragged, self._before_the_drag = column, self.mix
        others = {cards: was for cards, was in self._before_the_drag.items() if cards != column}
        if not others:
            return
        if sum(others.values()) < 1e-6:
            others = dict.fromkeys(others, 1)
        each = (1 - share) / sum(others.values())
        self.mix = {cards: others[cards] * each if cards in others else share for cards in self.mix}
        self.totals = {
            mine: sum(chance * self.mix[theirs] for theirs, chance in row.items())
            for mine, row in self.cells.items()
        }

    @property
    def rows(self) -> list[Choice]:
        """If they are not all on show, the best come first."""
        if len(self._rows) <= ROWS:
            return self._rows
        return sorted(self._rows, key=lambda cards: -round(self.totals[cards], 6))

    @property
    def best(self) -> list[Choice]:
        """Those that are within half a point of the best, as an equilibrium's choices are."""
        most = max(self.totals.values())
        return [cards for cards in self.rows if self.totals[cards] > most - 0.005]

    def turn(self, mine: Choice, theirs: Choice | None) -> Sequence[Card]:
        """In walking order. Without `theirs`, each of the others makes its likeliest choice."""
        view = self.study.view
        others = {seat: theirs or self.study.likeliest(seat) for seat in self.study.expected}
        hands = {seat: iter(cards) for seat, cards in {**others, view.seat: mine}.items()}
        return [next(hands[seat]) for seat in view.order]
