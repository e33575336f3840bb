"""What the teacher may do to the running class."""

import secrets
import time
from random import Random

from ..base.errors import PedroError, whole_number
from ..engine.rules import MAX_PLAYERS, MIN_PLAYERS
from ..game.names import read_name
from ..learning.assignments import Assignment
from ..learning.courses.course import Course, tidy
from ..text import tr
from .courses import Courses
from .marks.markbook import Markbook
from .marks.unclaimed import Unclaimed
from .people.codes import MOVE_CODE, new_code
from .people.nicknames import nickname
from .people.presence import HERE, Presence, Request
from .people.roster import Roster
from .school import Class, School
from .tables.tables import AT_TABLE, Tables

MAX_ADDRESS = 300


class Teacher:
    def __init__(self, school: School) -> None:
        self.school, self._db, self.tables = school, school.db, Tables(school.db)

    @property
    def _class(self) -> int:
        return self.school.running().id

    @property
    def book(self) -> Markbook:
        return Markbook(self._db, self._class)

    @property
    def courses(self) -> Courses:
        return Courses(self._db, self._class)

    @property
    def roster(self) -> Roster:
        return Roster(self._db, self._class)

    @property
    def home_address(self) -> str:
        """Where pupils open the page at home; "" until the teacher says."""
        return str(self._db.rows("SELECT home_address FROM school")[0][0])

    def set_home_address(self, typed: str) -> None:
        self._db.rows("UPDATE school SET home_address = ?", typed[:MAX_ADDRESS])

    def pause(self, paused: bool) -> None:
        with self._db.transaction():
            self._db.rows("UPDATE classes SET paused = ? WHERE id = ?", paused, self._class)
            Presence(self._db).set_clocks()
            self.school.restart_timers(self._class)

    def open_door(self, is_open: bool) -> None:
        self._db.rows("UPDATE classes SET door_open = ? WHERE id = ?", is_open, self._class)

    def set_timer(self, seconds: int) -> None:
        whole_number(tr("The timer"), seconds, 0, 3600)
        with self._db.transaction():
            self._db.rows("UPDATE classes SET timer = ? WHERE id = ?", seconds, self._class)
            self.school.restart_timers(self._class)

    def send_to(self, lesson: str, course: Course) -> None:
        course.route(lesson)  # refuses an unknown one
        with self._db.transaction():
            self.tables.clear(self._class)
            self._summon(f"lesson={tidy(lesson)}")

    def send_to_work(self, assignment: Assignment) -> None:
        """It stays listed on their home screens."""
        with self._db.transaction():
            self.book.show(assignment, True)
            self.tables.clear(self._class)
            self._summon(assignment.link)

    def give(self, assignment: Assignment, to: Class) -> None:
        """Set it for another class too, with its course. There it has a link of its own."""
        with self._db.transaction():
            self.courses.share(assignment.course, theirs := Courses(self._db, to.id))
            course = theirs.get(assignment.course)
            try:
                assignment.sealed(self.courses.get(assignment.course)).check(course)
            except PedroError as error:
                problem = tr(
                    "The class {name} has another version of this course. "
                    "Reopen that class, and load this version under Course.",
                    name=to.title,
                )
                raise PedroError(problem) from error
            book = Markbook(self._db, to.id)
            given = book.set(assignment.title, course, assignment.questions, quiz=assignment.quiz)
            self._db.rows(
                "INSERT INTO own_notebooks SELECT ?, heading, texts FROM own_notebooks"
                " WHERE assignment = ?",
                *(given.id, assignment.id),
            )

    def deal(self, size: int, rng: Random) -> None:
        """Clear the tables and seat everybody who is here, evenly. Bots fill what is left."""
        whole_number("A table's size", size, MIN_PLAYERS, MAX_PLAYERS)
        with self._db.transaction():
            query = f"SELECT id FROM pupils WHERE class = ? AND {HERE} ORDER BY id"
            pupils = [row[0] for row in self._db.rows(query, self._class)]
            if not pupils:
                raise PedroError(tr("Nobody is here, so there is nobody to deal."))
            rng.shuffle(pupils)
            self.tables.clear(self._class)
            tables = -(-len(pupils) // size)
            for number in range(tables):
                self.tables.start(self.tables.open(self._class, size, pupils[number::tables]))
            self._summon(AT_TABLE)

    def replace_the_absent(self, number: int) -> None:
        """Let bots play on for those at a table who are away."""
        with self._db.transaction():
            if table := self.tables.get(number):
                for pupil in filter(None, (table.pupils[seat] for seat in table.away)):
                    self.tables.leave(pupil)

    def rename(self, pupil: int, typed: str, full_name: str | None = None) -> None:
        with self._db.erasing():
            query = "SELECT name FROM pupils WHERE class = ? AND id != ?"
            others = [row[0] for row in self._db.rows(query, self._class, pupil)]
            self._db.rows("UPDATE pupils SET name = ? WHERE id = ?", nickname(typed, others), pupil)
            self._db.rows("DELETE FROM aliases WHERE pupil = ?", pupil)
            if full_name is not None:
                tidy_name = read_name(full_name) if full_name.strip() else ""
                self._db.rows("UPDATE pupils SET full_name = ? WHERE id = ?", tidy_name, pupil)
        self.school.backups.erase_outdated(self.school.running().code)

    def merge(self, spare: int, kept: int) -> None:
        """Two rows are one pupil. The one that is kept gets the work of both."""
        db = self._db
        with db.erasing():
            query = f"SELECT id, token, full_name, joined, {HERE} FROM pupils WHERE id IN (?, ?)"
            if len(both := db.rows(query, spare, kept)) < 2:
                raise PedroError(tr("Choose another pupil of this class."))
            self.tables.leave(spare)
            for table in ("tries", "aliases", "ids", "unclaimed", "belongings", "seats"):
                db.rows(f"UPDATE OR IGNORE {table} SET pupil = ? WHERE pupil = ?", kept, spare)
            self.school.backups.note_merge(spare, kept)
            db.rows("DELETE FROM pupils WHERE id = ?", spare)
            # The device in use goes on, or else the one that joined last.
            device = max(both, key=lambda row: (row[-1], row["joined"], row["id"]))
            Presence(db).hand_over(kept, device["token"])
            db.rows(
                "UPDATE pupils SET joined = ?, full_name = coalesce(nullif(full_name, ''), ?)"
                " WHERE id = ?",
                *(device["joined"], max(row["full_name"] for row in both), kept),
            )

    def let_in(self, *asked: Request) -> None:
        with self._db.transaction():
            for request in asked:
                if self._db.row("SELECT 1 FROM requests WHERE token = ?", request.token):
                    Presence(self._db).hand_over(request.pupil, request.token)

    def turn_away(self, request: Request) -> None:
        self._db.rows("DELETE FROM requests WHERE token = ?", request.token)

    def sign_all_out(self) -> None:
        """For devices that the next lesson's pupils will use."""
        with self._db.transaction():
            for (pupil,) in self._db.rows("SELECT id FROM pupils WHERE class = ?", self._class):
                Presence(self._db).hand_over(pupil, secrets.token_hex(16))

    def remove(self, pupil: int) -> None:
        with self._db.erasing():
            self.school.backups.erase(self.school.running().code, pupil)
            self.tables.leave(pupil)
            Unclaimed(self._db, self._class).erase(pupil)
            self._db.rows("DELETE FROM pupils WHERE id = ?", pupil)
        self.school.backups.scrub()

    def move_code(self, pupil: int) -> str:
        """A code that brings this pupil to whichever device types it. It works once."""
        code = new_code(MOVE_CODE)
        self._db.rows("UPDATE pupils SET move_code = ? WHERE id = ?", code, pupil)
        return code

    def _summon(self, link: str) -> None:
        """Open tabs see that `summoned` has changed. Any other starts from its pupil's place."""
        now = time.time()
        query = "UPDATE classes SET summons = ?, summoned = max(?, summoned + 0.001) WHERE id = ?"
        self._db.rows(query, link, now, self._class)
        query = "UPDATE pupils SET place = ?, since = coalesce(stopped, ?) WHERE class = ?"
        self._db.rows(query, link, now, self._class)
        self.pause(False)
