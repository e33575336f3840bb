"""Whose a piece of work is. Where that is not certain, it is a question for the teacher."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from ...inbox.rosters import PARTICIPANT
from ...learning.assignments import Try
from ...text import tr
from ..people.names import Named, Names, Words, words
from ..people.roster import WORK, Roster
from .tries import Tries
from .unclaimed import Piece


class Doubt(NamedTuple):
    reason: str
    guess: Named | None = None
    stranger: bool = False  # no pupil's name fits or comes close


class Whose:
    def __init__(self, roster: Roster, tries: Tries, pupils: Iterable[Named]) -> None:
        self._roster, self._tries, self.names = roster, tries, Names(pupils)

    def __call__(self, piece: Piece) -> Named | Doubt:
        mark, names = piece.postmark, self.names
        if (said := self._holder(WORK, piece.digest)) and not self._news(said[0], piece):
            return said[0]
        by_id, came_as = self._holder(mark.kind, mark.id) or (None, "")
        if by_id and came_as not in ("", mark.name) and by_id not in names.near(mark.name):
            by_id = None  # a name that only looks like a platform's
        fit = [by_id] if by_id else self._fitting(piece)
        if holders := self._sent_by(piece):
            fit = [pupil for pupil in holders if pupil in fit]
            if not fit:
                return Doubt(tr("{name} handed in the very same work.", name=holders[0].known_as))
        if len(fit) > 1:
            return Doubt(tr("Several pupils have this name."))
        if not fit:
            named = not mark.anonymous and bool(mark.names)
            return Doubt(tr("No pupil has this name."), None, named or not names.pupils)
        (pupil,) = fit
        for name in mark.names:
            if name != came_as and (others := names.fitting(name)) and pupil not in others:
                return Doubt(tr("It also has the name {name} on it.", name=name))
        if by_id:
            return pupil
        if mark.kind and self._has_another_id(pupil, piece):
            return Doubt(tr("{name} has another id.", name=pupil.known_as))
        if holders:
            return pupil
        if piece.rivalled:
            return Doubt(tr("Two senders have this name."))
        if not self._goes_on_from_theirs(pupil, piece):
            return Doubt(tr("{name} has handed in other work for this.", name=pupil.known_as))
        return pupil

    def guessed(self, piece: Piece) -> Doubt:
        """For work that has waited, while the class may have changed."""
        if isinstance(found := self(piece), Named):
            return Doubt(tr("It may be from {name}.", name=found.known_as), found)
        if not found.stranger:
            return found
        guess = next(filter(None, map(self.names.likeliest, piece.postmark.names)), None)
        if guess and not piece.rivalled and self._goes_on_from_theirs(guess, piece):
            return Doubt(found.reason, guess)
        return found._replace(stranger=not guess and bool(piece.postmark.names))

    def _holder(self, kind: str, id_: str) -> tuple[Named, str] | None:
        found = self._roster.with_id(kind, id_) if kind else None
        pupil = found and self.names.pupils.get(found[0])
        return (pupil, found[1]) if found and pupil else None

    def _fitting(self, piece: Piece) -> list[Named]:
        """A folder may be called anything, so a name that is like nobody's is passed over."""
        mark, names = piece.postmark, self.names
        if not mark.names:
            return []
        if not mark.anonymous and (mark.kind or names.near(mark.name)):
            return names.fitting(mark.name)
        name = next((name for name in mark.names[1:] if names.near(name)), None)
        return names.fitting(name) if name and (piece.coded or names.called(name)) else []

    def _sent_by(self, piece: Piece) -> list[Named]:
        """A try's id is random, so whoever has one of these sent this very work before."""
        ids = {one.id for one in piece.tries} if piece.coded else set()
        holders = self._tries.holders(piece.assignment.id, ids)
        return [self.names.pupils[n] for n in sorted(holders) if n in self.names.pupils]

    def _has_another_id(self, pupil: Named, piece: Piece) -> bool:
        """Moodle has new numbers for each assignment, so those of earlier work say nothing."""
        kind, done = piece.postmark.kind, self._tries.handed_in(pupil.id)
        is_for_new_work = kind == PARTICIPANT and done and piece.assignment.id not in done
        return not is_for_new_work and self._roster.has_id(pupil.id, kind)

    def _news(self, pupil: Named, piece: Piece) -> list[Try]:
        return news(piece.tries, self._tries.of_pupil(pupil.id, piece.assignment.id))

    def _goes_on_from_theirs(self, pupil: Named, piece: Piece) -> bool:
        """One sender's later hand-in holds all of their earlier one."""
        sent = self._tries.handed_in(pupil.id).get(piece.assignment.id, set())
        held = [t for t in self._tries.of_pupil(pupil.id, piece.assignment.id) if t.id in sent]
        return not news(piece.tries, held) or not news(held, (*piece.tries, *piece.earlier))


def news(tries: Sequence[Try], held: Sequence[Try]) -> list[Try]:
    """Those that are not held. Earlier releases gave a notebook's tries other ids."""
    ids, held_ids = {one.id for one in tries}, {one.id for one in held}
    alike, found = Counter(_content(one) for one in held if one.id not in ids), []
    for one in tries:
        if one.id not in held_ids:
            alike[_content(one)] -= 1
            found += [one] * (alike[_content(one)] < 0)
    return found


def _content(one: Try) -> object:
    return one.question, one.answer, one.right, one.hints, one.seconds, one.at


def with_rivals(pieces: Sequence[Piece]) -> list[Piece]:
    """Marks each whose sender has a namesake among the others, so that neither is preferred."""
    by_name = defaultdict[Words, dict[str, Piece]](dict)
    for piece in pieces:
        if piece.postmark.names:
            by_name[words(piece.postmark.name)][piece.digest] = piece
    rivalled = {
        digest
        for alike in by_name.values()
        for pair in combinations(alike, 2)
        if are_two_senders(alike[pair[0]], alike[pair[1]])
        for digest in pair
    }
    return [piece._replace(rivalled=piece.digest in rivalled) for piece in pieces]


def are_two_senders(one: Piece, other: Piece) -> bool:
    a, b, same_task = one.postmark, other.postmark, one.assignment.id == other.assignment.id
    if a.kind and a.kind == b.kind:
        return a.id != b.id and (same_task or a.download == b.download)
    ids, other_ids = ({t.id for t in piece.tries} for piece in (one, other))
    return same_task and not (ids <= other_ids or other_ids <= ids)
