"""Looking back: what a seat's choice gave away in each turn, and what was luck."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from ...base.errors import PedroError, quoted, whole_number
from ...base.slow import spend
from ...engine.walking import Leg, walk
from ...game import Game, Turn
from ..analysis.plans import plans, worry
from ..analysis.study import Choice, Rivals, study
from .against import Against, rivals_of
from .notes import TRAPPERS, Judgement, TurnNote, fall_of

CLEARLY, SLIGHTLY = 0.1, 0.02  # of the chance of not losing
RISKIER = 0.15  # of the chance of a fall
LIKELY = 0.5
IN_THE_MIX = 0.01  # a choice that best play makes this often is never a mistake

_PLODDERS = ("careful", "miser")


def review(game: Game | Sequence[Turn], seat: int, against: Against = None) -> list[TurnNote]:
    """A note on each turn of a game, or of a stretch of its history, for one seat.

    A note has `.move`, its index in that history; `.lost`, the chance of not losing that the choice
    gave away; `.luck`, what the cards then did to it; and `.verdict`, which is "good", "mistake",
    "read", "unlucky" or "forced". `against` says who the others were, as for `analyse`.
    """
    if isinstance(game, Game):
        seat = whole_number("seat", seat, 0, len(game.names) - 1)
        game = game.history
    if not isinstance(game, list | tuple) or not all(isinstance(move, Turn) for move in game):
        raise PedroError(
            f"review needs a Game, not {quoted(game)}. Game.load(path) opens a saved one."
        )
    notes = []
    for number, move in enumerate(game):
        spend(done=number / len(game))
        if move.cards:
            notes.append(_note(number, move, seat, rivals_of(against, move.before.view(seat))))
    return notes


def _note(number: int, turn: Turn, seat: int, rivals: Rivals) -> TurnNote:
    judge = _Judge(turn, seat, rivals)
    # A bot may have taken over a person's seat. Nobody is blamed for missing a habit not kept.
    if judge.faulted and (strays := judge.strays):
        judge = _Judge(turn, seat, [None if n in strays else one for n, one in enumerate(rivals)])
    judgement, played = judge.judgement(), judge.played
    return TurnNote(
        move=number,
        turn=turn,
        seat=seat,
        judgement=judgement,
        played=played,
        best=judge.best,
        lost=judge.lost,
        luck=round(judge.study.outcome(turn.cards) - played.value, 6),
        rival=judge.after if judgement in (Judgement.TRAP, Judgement.MISSED_TRAP) else judge.before,
        instead=judge.obvious if judgement is Judgement.DODGE else judge.way_out(),
    )


class _Judge:
    """One seat's choice in one turn."""

    def __init__(self, turn: Turn, seat: int, rivals: Rivals) -> None:
        self.turn, self.seat, self.rivals = turn, seat, rivals
        self.view = view = turn.before.view(seat)
        self.before, self.after = (seat - 1) % view.players, (seat + 1) % view.players
        self.study = study(view, rivals)
        self.cards, self.fell = self._cards_of(seat), bool(fall_of(turn, seat))
        self.played = next(one for one in self.study.prospects if one.cards == self.cards)
        self.best = self.study.best
        self.lost = max(one.value for one in self.study.prospects) - self.played.value
        self.rash = self.played.risk - self.best.risk >= RISKIER

    @property
    def faulted(self) -> bool:
        if self.fell and all(one.risk == 1 for one in self.study.prospects):
            return False
        if self.cards == self.best.cards or self.study.mix[self.cards] >= IN_THE_MIX:
            return False
        behind = self.best.value - self.played.value
        share = self.best.value / 3  # whoever is far behind has little to give away
        if self.rash:
            return behind > min(SLIGHTLY, share)
        return behind >= min(CLEARLY, max(SLIGHTLY, share))

    @property
    def strays(self) -> list[int]:
        """The seats that played what their habits never would."""
        expected = self.study.expected.items()
        others = [seat for seat, mix in expected if not mix.get(self._cards_of(seat))]
        return [seat for seat in others if self.rivals[seat] is not None]

    def judgement(self) -> Judgement:
        prospects = self.study.prospects
        if len(prospects) == 1:
            return Judgement.LAST_CARD
        if self.faulted and (fault := self._read() or self._mistake()):
            return fault
        if not self.fell:
            return self._praise() or (Judgement.TEXTBOOK if self.faulted else Judgement.SOUND)
        if self.played.risk <= LIKELY:
            return Judgement.UNLUCKY
        cornered = all(one.risk > LIKELY for one in prospects)
        return Judgement.CORNERED if cornered else Judgement.SACRIFICE

    def way_out(self) -> Choice:
        """After a fall: the best choice that the cards really played would not have dropped."""
        ranked = [self.best, *sorted(self.study.prospects, key=lambda one: -one.value)]
        return next((one.cards for one in ranked if self.fell and not self._falls(one.cards)), ())

    @cached_property
    def obvious(self) -> Choice:
        return min(plans(self.view), key=lambda plan: (plan.risk, worry(plan))).cards

    @cached_property
    def _looks(self) -> dict[Choice, float]:
        """The risk of each choice to somebody who knows nothing of the rivals."""
        return {plan.cards: plan.risk for plan in plans(self.view)}

    def _looks_safe(self, cards: Choice) -> bool:
        return self._looks[cards] < min(self._looks[self.obvious] + RISKIER, LIKELY)

    @property
    def _hunted(self) -> bool:
        """A trapper aims at the next seat, and so must walk before it."""
        order = self.view.order
        walks_later = self.seat in order[order.index(self.before) :]
        return walks_later and self.rivals[self.before] in TRAPPERS

    @cached_property
    def _in_equilibrium(self) -> bool:
        duel = self.view.players == 2
        return duel and study(self.view, [None, None]).mix[self.cards] >= IN_THE_MIX

    def _read(self) -> Judgement | None:
        """The choice fell because of who the rival is."""
        if not self.fell or self.played.risk - self._looks[self.cards] < RISKIER:
            return None
        rival = self.rivals[self.before]
        if self._hunted:
            expected = rival == "trapper" and self._looks_safe(self.cards)
            return Judgement.GUESSED if expected else Judgement.TRAPPED
        plods = rival in _PLODDERS or isinstance(rival, Mapping)
        if (
            plods
            and self.view.players == 2
            and (self._looks_safe(self.cards) or self._in_equilibrium)
        ):
            return Judgement.HABIT
        return None

    def _mistake(self) -> Judgement | None:
        if self._looks[self.cards] == 1 and self.rash:
            return Judgement.BLUNDER
        if self._in_equilibrium:
            return None
        if self.rash:
            return Judgement.RISKY if self.fell else Judgement.ESCAPE
        best = self.best.cards
        if self._legs(self.cards)[-1].fall:
            return Judgement.WEAK
        if self.best.trap > LIKELY >= self.played.trap:
            return Judgement.MISSED_TRAP
        if self._falls(best):
            return Judgement.WEAK
        if self._stones(best) < self._stones(self.cards):
            return Judgement.COSTLY
        return Judgement.UNPAID if self._pay(best) > self._pay(self.cards) else Judgement.WEAK

    def _praise(self) -> Judgement | None:
        spared = any(one.trap < LIKELY for one in self.study.prospects)
        if fall_of(self.turn, self.after) and self.played.trap >= LIKELY and spared:
            return Judgement.TRAP
        if self._hunted and self._looks_safe(self.obvious) and self._falls(self.obvious):
            return Judgement.DODGE
        daring = self._looks[self.cards] - self._looks[self.obvious] >= RISKIER
        mixed = IN_THE_MIX <= self.study.mix[self.cards] < LIKELY
        return Judgement.BLUFF if daring and mixed and self.rivals[self.before] is None else None

    def _cards_of(self, seat: int) -> Choice:
        laid = zip(self.view.order, self.turn.cards, strict=True)
        return tuple(card for owner, card in laid if owner == seat)

    def _legs(self, choice: Choice) -> Sequence[Leg]:
        """The walk with this choice, and the cards that the others did play."""
        own, laid = iter(choice), zip(self.view.order, self.turn.cards, strict=True)
        cards = [(seat, next(own) if seat == self.seat else card) for seat, card in laid]
        return walk(self.view, cards).legs

    def _falls(self, choice: Choice) -> bool:
        last = self._legs(choice)[-1]
        return bool(last.fall) and last.seat == self.seat

    def _stones(self, choice: Choice) -> int:
        return sum(len(leg.laid) for leg in self._legs(choice) if leg.seat == self.seat)

    def _pay(self, choice: Choice) -> int:
        return self.view.rules.pay([card for card in self.view.hand if card not in choice])
