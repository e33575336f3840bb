"""The turns of a game that mattered, and why it was lost."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...game import Turn
from ...text import tr
from ..ladder import LADDER
from .notes import Judgement, TurnNote

MOMENTS = 3  # in a story
LOOK_BACK = 8  # turns before a fall, for the one that led to it

PRAISED = (Judgement.TRAP, Judgement.DODGE, Judgement.BLUFF)

Faces = Sequence[str | None]


class Defeat(NamedTuple):
    fatal: TurnNote
    turning: TurnNote | None  # the last turn that could be saved

    @property
    def note(self) -> TurnNote:
        return self.turning or self.fatal

    @property
    def out_of_stones(self) -> bool:
        return bool(self.fatal.fall and self.fatal.fall.cause == "water")

    @property
    def cause(self) -> str:
        if self.turning is self.fatal:
            return self.fatal.headline
        if self.out_of_stones:
            return tr("You had too few stones left. Keep your 1s: they earn more.")
        if self.fatal.judgement is Judgement.LAST_CARD:
            return tr("You had only one card left.")
        return tr("You had no safe card left.")


def notes_on(history: Sequence[Turn], moves: range, seat: int, faces: Faces) -> list[TurnNote]:
    """`review`, of some moves of a game at a table."""
    from .review import review  # late, since the screens import this module, and no NumPy

    against = {n: face for n, face in enumerate(faces) if n != seat and face in LADDER}
    notes = review(history[moves.start : moves.stop], seat, against or None)
    return [replace(note, move=moves.start + note.move) for note in notes]


def why_lost(history: Sequence[Turn], seat: int, faces: Faces) -> Defeat:
    """Judges no more turns than it must. The seat has lost, after one turn or more."""
    notes: list[TurnNote] = []
    for move in reversed([n for n, turn in enumerate(history) if turn.cards][-LOOK_BACK:]):
        notes[:0] = notes_on(history, range(move, move + 1), seat, faces)
        if (found := defeat(notes)).turning:
            break
    return found


def defeat(notes: Sequence[TurnNote]) -> Defeat:
    """The last of the notes is of the turn that lost the game."""
    *earlier, fatal = notes[-LOOK_BACK:]
    if fatal.instead:
        return Defeat(fatal, fatal)
    return Defeat(fatal, next((note for note in reversed(earlier) if note.improvable), None))


def moments(notes: Sequence[TurnNote]) -> list[TurnNote]:
    """In order: what lost the game, the best thing done, and then the largest swings."""
    told = sorted(filter(_weight, notes), key=_weight, reverse=True)
    praised = [note for note in told if note.judgement in PRAISED]
    lost = bool(notes) and is_fatal(notes[-1])
    first = [defeat(notes).turning] if lost else []
    chosen = {note.move: note for note in [*first, *praised[:1], *told] if note}
    return sorted([*chosen.values()][:MOMENTS], key=lambda note: note.move)


def is_fatal(note: TurnNote) -> bool:
    before = note.turn.before
    return bool(note.fall) and before.bites[note.seat] + 1 >= before.bites_to_lose


def _weight(note: TurnNote) -> float:
    """0 for a turn with nothing to tell. A fall goes before anything that might have been."""
    if note.avoidable or note.verdict == "unlucky":
        return note.lost - min(note.luck, 0) + bool(note.fall)
    if note.judgement in PRAISED:
        return (note.judgement is Judgement.TRAP) + note.chance / 10
    return 0
