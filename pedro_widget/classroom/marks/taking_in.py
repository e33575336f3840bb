"""Work from home, on its way into the markbook. It needs no screen, process, thread or disk."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import nullcontext
from typing import Final, Literal, NamedTuple

from ...base.errors import PedroError
from ...learning.assignments import Assignment, Mark, Try, mark
from ...lessons.units import Notebook
from ...text import tr
from ..people.names import Named, Names, Words, is_whole, words
from ..people.roster import WORK, Roster
from ..store.database import Database
from .covering import Covering
from .delivery import Delivery
from .tries import Tries
from .unclaimed import Piece, Unclaimed
from .whose import Doubt, Whose, are_two_senders, news, with_rivals

NEW_PUPIL: Final = "new"
LEAVE_OUT: Final = "out"
Owner = int | Literal["new", "out"]  # what the teacher says of waiting work: a pupil's id, or these


class Taken(NamedTuple):
    source: str  # the file or the code
    pupil: int
    assignment: Assignment
    mark: Mark | None
    new: bool  # it held something that the markbook did not


class Unclear(NamedTuple):
    """Work that waits for the teacher to say whose it is."""

    id: int
    source: str
    name: str  # its sender's, as far as that is told
    reason: str
    guess: Named | None
    stranger: bool  # nobody in the class comes near
    earlier: Named | None  # the pupil whose old notebook has these as earlier results
    piece: Piece


class Inbox:
    """`sort` what `read_files` gives, `take` it, and `settle` what is then `waiting`."""

    def __init__(
        self,
        db: Database,
        class_id: int,
        notebooks: Callable[[], Sequence[Notebook]],
        *,
        adopting: bool = False,
    ) -> None:
        """With `adopting`, an assignment that was set elsewhere is taken from its hand-ins."""
        self._db, self._covering = db, Covering(db, class_id, notebooks, adopting)
        self._roster, self._tries = Roster(db, class_id), Tries(db)
        self._unclaimed = Unclaimed(db, class_id)
        self._enrolled: dict[Words, tuple[Named, ...]] = {}  # from hand-ins, by name

    def sort(self, delivery: Delivery) -> tuple[list[Piece], list[str]]:
        """The work for each assignment, and all that is refused."""
        pieces, refused = [], [*delivery.refused]
        # A pupil can edit their link, so what most hand-ins say was asked holds for all.
        versions = Counter(one.asked for _, one in delivery.sent if one.asked)
        usual = {one.id: one for one, _ in reversed(versions.most_common())}
        with self._db.transaction():
            for postmark, hand_in in delivery.sent:
                try:
                    asked = usual.get(hand_in.assignment)
                    assignments = self._covering.assignments(hand_in._replace(asked=asked))
                except PedroError as error:
                    refused.append(tr("{file}: {problem}", file=postmark.source, problem=error))
                    continue
                for one in assignments:
                    tries, earlier = (_at(one, own) for own in (hand_in.tries, hand_in.earlier))
                    pieces.append(Piece(postmark, one, tries, earlier, bool(hand_in.assignment)))
        # The surest first: a part of a name must not take the row of the whole.
        pieces.sort(key=lambda one: (not one.postmark.kind, -len(words(one.postmark.name))))
        return with_rivals(pieces), refused

    def take(self, pieces: Sequence[Piece]) -> list[Taken]:
        """What is not surely one pupil's is kept, to wait."""
        taken = []
        with self._db.transaction():
            whose = Whose(self._roster, self._tries, self._roster.pupils())
            for piece in pieces:
                if isinstance(pupil := whose(piece), Doubt):
                    self._unclaimed.keep(piece)
                else:
                    taken.append(self._credit(pupil.id, piece))
        return taken

    @property
    def count_waiting(self) -> int:
        return len(self._unclaimed.all())

    def waiting(self, most: int | None = None) -> list[Unclear]:
        """No pupil is suggested for two senders."""
        whose = Whose(self._roster, self._tries, self._roster.pupils())
        kept, guessed = self._unclaimed.all()[:most], defaultdict[Named | None, list[Piece]](list)
        earlier = tr("Some answers were solved earlier, perhaps by somebody else on that login.")
        doubts = [Doubt(earlier) if one.pupil else whose.guessed(one.piece) for one in kept]
        for one, doubt in zip(kept, doubts, strict=True):
            guessed[doubt.guess].append(one.piece)
        found = []
        for (number, piece, pupil), (reason, guess, stranger) in zip(kept, doubts, strict=True):
            if guess and any(are_two_senders(piece, other) for other in guessed[guess]):
                guess = None
            source, name = piece.postmark.source, piece.postmark.name
            owner = whose.names.pupils.get(pupil or 0)
            found.append(Unclear(number, source, name, reason, guess, stranger, owner, piece))
        return found

    def settle(self, owners: Mapping[int, Owner]) -> list[Taken]:
        """The teacher's answers, by `Unclear.id`. Two senders never become one new pupil."""
        taken, erases, enrolled = [], LEAVE_OUT in owners.values(), dict(self._enrolled)
        with self._db.erasing() if erases else nullcontext(), self._db.transaction():
            names = Names(self._roster.pupils())
            for number, piece, known in self._unclaimed.all():
                if (owner := owners.get(number)) is None:
                    continue
                self._unclaimed.drop(number)
                if owner == LEAVE_OUT:
                    continue
                if known and owner == known:
                    taken.append(self._add(known, piece, piece.earlier))
                    continue
                if known or (owner != NEW_PUPIL and owner not in names.pupils):
                    raise PedroError(tr("Choose another pupil of this class."))
                if isinstance(owner, int):
                    self._remember(names.pupils[owner], piece, names)
                pupil = owner if isinstance(owner, int) else self._enrol(piece, enrolled)
                self._db.rows("DELETE FROM ids WHERE kind = ? AND id = ?", WORK, piece.digest)
                self._roster.keep_id(pupil, WORK, piece.digest)
                taken.append(self._credit(pupil, piece))
            self._roster.tell_apart()
        self._enrolled = enrolled  # only now that they are stored
        return taken

    def _enrol(self, piece: Piece, enrolled: dict[Words, tuple[Named, ...]]) -> int:
        """They may have come in with another of their hand-ins just now."""
        name = piece.postmark.name
        alike = [one for one in enrolled.get(words(name), ()) if self._roster.has_id(one.id, WORK)]
        if isinstance(same := Whose(self._roster, self._tries, alike)(piece), Named):
            return same.id
        pupil = Named(self._roster.enrol(name, listed=False), name, name)
        enrolled[words(name)] = *alike, pupil
        return pupil.id

    def _remember(self, pupil: Named, piece: Piece, names: Names) -> None:
        """Only a name that really is a person's, and can be no other pupil's."""
        mark = piece.postmark
        is_like_theirs = pupil in (names.likeliest(mark.name), *names.near(mark.name))
        is_a_persons = mark.kind or (piece.coded and len(mark.names) == 1) or is_like_theirs
        is_shared = piece.rivalled or names.fitting(mark.name)
        if is_a_persons and is_whole(mark.name) and not is_shared:
            self._roster.remember(pupil.id, mark.name)

    def _credit(self, pupil: int, piece: Piece) -> Taken:
        postmark = piece.postmark
        if postmark.kind:
            self._roster.keep_id(pupil, postmark.kind, postmark.id, postmark.name)
        self._unclaimed.claimed(piece)
        taken = self._add(pupil, piece, piece.tries)
        held = self._tries.of_pupil(pupil, piece.assignment.id) if piece.earlier else []
        solved = {one.question for one in held if one.right}
        if earlier := tuple(one for one in piece.earlier if one.question not in solved):
            self._unclaimed.keep(piece._replace(tries=(), earlier=earlier), pupil)
        return taken

    def _add(self, pupil: int, piece: Piece, tries: Sequence[Try]) -> Taken:
        assignment = piece.assignment
        before = self._tries.of_pupil(pupil, assignment.id)
        wanted = {one.id for one in (*before, *news(tries, before))}
        for one in tries:
            if one.id in wanted:
                self._tries.add(pupil, assignment.id, one, handed_in=True)
        after = self._tries.of_pupil(pupil, assignment.id)
        source = piece.postmark.source
        return Taken(source, pupil, assignment, mark(assignment, after), after != before)


def _at(assignment: Assignment, tries: Sequence[Try]) -> tuple[Try, ...]:
    return tuple(one for one in tries if one.question in assignment.questions)
