"""Who outguessed whom in the latest turn. The judgement is the review's, so the two agree."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..art.expressions import Mood
from ..bots.coach.notes import TRAPPERS, Judgement, TurnNote
from ..bots.coach.story import notes_on
from ..engine.walking import walk
from ..game import Turn
from .layout import Prompt

Faces = Sequence[str | None]


class Outguess(NamedTuple):
    kind: Literal["trapped", "dodged", "gloat"]  # as the rival sees it
    note: TurnNote

    def told(self, prompt: Prompt, choosing: bool) -> Prompt:
        headline, tone = self.note.headline, prompt.tone if self.kind == "gloat" else "good"
        if choosing:
            return Prompt(f"{headline} {prompt.line}", self.note.reason, tone)
        return prompt._replace(line=f"{headline} {prompt.line}", tone=tone)


def latest_turn(history: Sequence[Turn]) -> Turn | None:
    """It is still the latest once its piranha is taken."""
    return next((move for move in reversed(history[-2:]) if move.cards), None)


def may_be_outguessed(turn: Turn, seat: int, faces: Faces) -> bool:
    """A quick look, which spares most turns the analysis."""
    return setter(turn) == seat or faces[seat - 1] in TRAPPERS


def outguess(turn: Turn, seat: int, faces: Faces) -> Outguess | None:
    (note,) = notes_on([turn], range(1), seat, faces)
    match note.judgement:
        case Judgement.TRAP if setter(turn) == seat:
            return Outguess("trapped", note)
        case Judgement.DODGE:
            return Outguess("dodged", note)
        case Judgement.GUESSED | Judgement.TRAPPED | Judgement.CORNERED:
            if setter(turn) == note.rival and faces[note.rival] in TRAPPERS:
                return Outguess("gloat", note)
    return None


def setter(turn: Turn) -> int | None:
    """Whose card set up a fall: it walked just before, and another would have averted it."""
    state = turn.before
    laid = [*zip(state.order, turn.cards, strict=False)]  # an exercise may show part of a turn
    walked = walk(state, laid)
    if not walked.fall or len(walked.legs) < 2:
        return None
    *earlier, (seat, _), fatal = laid[: len(walked.legs)]
    others = (card for card in state.hands[seat] if (seat, card) not in laid)
    spared = any(not walk(state, [*earlier, (seat, card), fatal]).fall for card in others)
    return seat if spared else None


def smirks(history: Sequence[Turn], faces: Faces) -> dict[int, Mood]:
    """A rival who lays traps does not gasp when one is sprung. A game's end has its own faces."""
    turn = latest_turn(history)
    seat = setter(turn) if turn and history[-1].after.loser is None else None
    return {seat: "smug"} if seat is not None and faces[seat] in TRAPPERS else {}
