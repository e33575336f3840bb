"""A class with an inbox, and no screens."""

from typing import NamedTuple

from pedro_widget.base.shipped import shipped_notebooks
from pedro_widget.classroom.marks.delivery import read_files
from pedro_widget.classroom.marks.markbook import Markbook
from pedro_widget.classroom.marks.taking_in import NEW_PUPIL, Inbox
from pedro_widget.classroom.people.roster import Roster
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.inbox.rosters import Listed
from pedro_widget.learning.courses.file import built_in
from pedro_widget.lessons.units import read_units

LESSONS = [one for unit in read_units(shipped_notebooks()).values() for one in unit]


class Receipt(NamedTuple):
    taken: list
    waiting: list
    refused: list


class Room:
    def __init__(self, *pupils, file=":memory:"):
        self.school = School(db := Database(file))
        self.school.resume_or_start()
        number = self.school.running().id
        self.roster, self.book = Roster(db, number), Markbook(db, number)
        self.inbox = Inbox(db, number, lambda: LESSONS)
        self.roster.add([one if isinstance(one, Listed) else Listed(one) for one in pupils])

    def take(self, files):
        given = [(name, d.encode() if isinstance(d, str) else d) for name, d in files.items()]
        return self.take_in(given)

    def take_in(self, given):
        pieces, refused = self.inbox.sort(read_files(given))
        return Receipt(self.inbox.take(pieces), self.inbox.waiting(), refused)

    def answer(self, *owners):
        """Of all that waits, in order. With no owners, each is a new pupil's."""
        waiting = [one.id for one in self.inbox.waiting()]
        self.inbox.settle(dict(zip(waiting, owners or [NEW_PUPIL] * len(waiting), strict=True)))
        return self

    def homework(self):
        return self.book.set("Week 1", built_in(), ["first-steps", "pairs-pay"])

    @property
    def scores(self):
        """Of each pupil who has any, by assignment."""
        work = [self.book.marks(one.assignment) for one in self.book.posted()]
        own = {p.known_as: [m[p.id].score for m in work if p.id in m] for p in self.roster.pupils()}
        return {name: scores for name, scores in own.items() if scores}


def moodle(name, number, file="work.ipynb"):
    return f"{name}_{number}_assignsubmission_file/{file}"
