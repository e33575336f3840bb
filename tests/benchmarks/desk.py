"""The desk's redraw after a pupil's write: `python -m tests.benchmarks.desk`.

The class has 30 pupils and a year of marks: 40 assignments of 10 levels, with two tries at each.
"""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from pedro_widget.classroom.door import Door
from pedro_widget.classroom.pupil import ClassLog
from pedro_widget.classroom.school import School
from pedro_widget.classroom.store.database import Database
from pedro_widget.classroom.teacher import Teacher
from pedro_widget.hosts.openings import for_a_class
from pedro_widget.learning.assignments import Try
from tests.learning.earning import award, note_miss
from tests.our_course import COURSE, LEVELS
from tests.screens.driver import Driver

PUPILS, ASSIGNMENTS, QUESTIONS = 30, 40, 10


def a_year(school):
    (door := Door(school)).knock(school.running().code)
    pupils, levels = [door.join(f"Pupil {n}") for n in range(PUPILS)], list(LEVELS)
    book = Teacher(school).book
    work = [book.set(f"Week {n}", COURSE, levels[n : n + QUESTIONS]) for n in range(ASSIGNMENTS)]
    with school.db.transaction():
        for pupil in pupils:
            for level in levels:
                note_miss(ClassLog(pupil), level)
                award(ClassLog(pupil), level)
            for one in work:
                for n, (level, won) in enumerate((q, w) for q in one.questions for w in (0, 1)):
                    made = Try(str(n), level, "U1", bool(won), 0, 9, n + 1, key=level, stars=won)
                    ClassLog(pupil).add(one.id, made)
    return pupils, work[-1]


def main(file):
    (school := School(Database(file))).resume_or_start()
    pupils, latest = a_year(school)
    desk = Driver(for_a_class(school, ""), f"teacher={school.desks.invite()}")
    for name, link in [
        ("the grid", ""),
        ("all assignments", "assignments"),
        ("one assignment", f"assignment={latest.id}"),
    ]:
        desk.session.run(desk.session.link(link))
        times = []
        for pupil in pupils:
            level = latest.questions[0]
            ClassLog(pupil).add(latest.id, Try(name, level, "U1", True, 0, 9, 99, key=level))
            start = time.perf_counter()
            desk.look()
            times.append(1000 * (time.perf_counter() - start))
        print(f"{name}: median {median(times):.1f} ms, longest {max(times):.1f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "class.sqlite"))
