"""`pedro marks`: the desk's own marking, on a class that lasts as long as the command."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ..base.errors import PedroError
from ..base.files import check_output, read_with, write_atomically
from ..classroom.marks.delivery import Delivery, read_files
from ..classroom.marks.markbook import Markbook
from ..classroom.marks.taking_in import LEAVE_OUT, NEW_PUPIL, Inbox, Owner
from ..classroom.people.roster import Roster
from ..classroom.school import School
from ..classroom.store.database import IN_MEMORY, Database
from ..inbox.gradebooks import Gradebook
from ..inbox.rosters import Listed, read_roster
from ..learning.assignments import WORK, Assignment, HandIn, read_assignment
from ..lessons.units import shipped_lessons
from ..text import listed
from .courses import opened

_LINK = re.compile(rf"\?(?:.*&)?{WORK}=([\w-]+)")
_NO_MAXIMUM = (
    "these hand-ins are from an earlier release, and do not say how many questions there were. "
    "So the maximum is left blank, and no score is scaled. To have it, give the assignment's link "
    "too, in quotes."
)


def write_marks(
    work: Sequence[Path],
    csv: Path,
    roster: Path | None,
    gradebook: Path | None,
    course: Path | None,
) -> None:
    links = {path: found[1] for path in work if (found := _LINK.search(str(path)))}
    files = [path for path in work if path not in links]
    for path in files:
        if not path.exists():
            raise PedroError(f"There is no file or folder called {path}. Check the name.")
    check_output(csv, [*files, *filter(None, [roster, gradebook, course])])
    book = read_with(Gradebook, gradebook) if gradebook else None
    pupils = read_with(_pupils, roster) if roster else book.pupils if book else []
    own_course = opened(course) if course else None
    delivery, incomplete = _completed(read_files(files), [*map(read_assignment, links.values())])

    with closing(Database(IN_MEMORY)) as db:
        (school := School(db)).start()
        number = school.running().id
        Roster(db, number).add(pupils)
        _take_in(db, number, delivery, has_roster=bool(pupils))
        markbook = Markbook(db, number)
        assignments = [one.assignment for one in markbook.posted()]
        if not assignments:
            raise PedroError("None of that is work that can be marked, so nothing was written.")
        filled = markbook.fill_in(book, incomplete=incomplete) if book else None
        write_atomically(csv, filled.data if filled else markbook.csv(incomplete))
        for one in assignments:
            print(f"{one.title}: {len(markbook.marks(one))} marked.")
            if one.id in incomplete:
                _tell(f"{one.title}: {_NO_MAXIMUM}")
            if own_course and one.course not in ("", own_course.id):
                _tell(f"{one.title} was set from the course {one.course!r}, not from {course}.")
    print(*(filled.report if filled else ()), f"Wrote {csv}", sep="\n")


def _pupils(data: bytes) -> list[Listed]:
    pupils, left_out, _ = read_roster(data)[1]
    if left_out:
        _tell(f"These rows of the roster are taken to be no pupils: {listed(left_out)}.")
    return list(pupils.values())


def _take_in(db: Database, class_id: int, delivery: Delivery, *, has_roster: bool) -> None:
    """There is nobody to ask, so work that may be another's goes to no pupil of the roster."""
    inbox = Inbox(db, class_id, shipped_lessons, adopting=True)
    pieces, refused = inbox.sort(delivery)
    inbox.take(pieces)
    for line in refused:
        _tell(f"Not marked: {line}")
    waiting = inbox.waiting()
    reasons = {one.source: one.reason for one in waiting}
    taken = inbox.settle({one.id: NEW_PUPIL for one in waiting if not one.earlier})
    pupils = {one.id: one for one in Roster(db, class_id).pupils()}
    for source, pupil in dict.fromkeys((one.source, pupils[one.pupil]) for one in taken):
        if has_roster or pupil.known_as != pupil.listed.name:  # it has a namesake
            reason = reasons[source] if has_roster else "Two senders have this name."
            _tell(f"{source} has a row of its own, {pupil.known_as}. {reason}")
    left: dict[int, Owner] = {}
    for one in inbox.waiting():
        _tell(f"{one.source}: {one.reason} They are not counted.")
        left[one.id] = LEAVE_OUT
    inbox.settle(left)


def _completed(delivery: Delivery, linked: Sequence[Assignment]) -> tuple[Delivery, list[str]]:
    """A code of version 1 has only its assignment's id. Also gives those that nothing explains."""
    by_id = defaultdict[str, list[HandIn]](list)
    for _, one in delivery.sent:
        by_id[one.assignment].append(one)
    known = {one.id: one for one in linked}
    bare = [
        id_
        for id_, alike in by_id.items()
        if id_ and id_ not in known and not any(one.asked for one in alike)
    ]
    known |= {id_: _pieced_together(id_, by_id[id_]) for id_ in bare}
    sent = [
        (postmark, one._replace(asked=known.get(one.assignment, one.asked)))
        for postmark, one in delivery.sent
    ]
    return delivery._replace(sent=sent), bare


def _pieced_together(id_: str, hand_ins: Sequence[HandIn]) -> Assignment:
    """A quiz allows one try and no hint, so marked as practice it gives the same scores."""
    titles = [title for one in hand_ins for title in one.outline.headings]
    title = max(titles, key=titles.count, default=f"Assignment {id_}")
    questions = tuple(dict.fromkeys(try_.question for one in hand_ins for try_ in one.tries))
    return Assignment(id_, title, "", questions)


def _tell(line: str) -> None:
    print(line, file=sys.stderr)
