"""An assignment, and the link that holds it."""

import json
import zlib
from typing import NamedTuple, cast

from ...base.codes import MAX_CODE, LinkCode
from ...base.errors import PedroError, quoted
from ...text import Message, listed, shown, tr
from ..courses.course import Course
from ..courses.exercises import WORDS, CourseExercise, Written
from ..progress.log import EXERCISE, PUZZLE
from ..puzzles.puzzle import decode

WORK = "work"  # the link's parameter
CODE = LinkCode(
    "1", 50_000, Message("Its assignment is cut off or damaged. Copy the whole link again.")
)
MAX_QUESTIONS = 200


class Assignment(NamedTuple):
    id: str
    title: str
    course: str  # the course's id
    questions: tuple[str, ...]  # each a name in the course, "puzzle=CODE" or "exercise=NAME"
    quiz: bool = False  # no hints, and the first answer counts
    seals: tuple[int, ...] = ()  # see `sealed`

    @property
    def link(self) -> str:
        """The query that opens it wherever its course is loaded."""
        code = CODE.write(self)
        if len(code) > MAX_CODE or len(self.questions) > MAX_QUESTIONS:
            raise PedroError(
                tr("This assignment is too long for one link. Split it, or set fewer puzzles.")
            )
        return f"{WORK}={code}"

    def sealed(self, course: Course) -> "Assignment":
        """With a checksum of each level's position, by which an edited course is noticed."""
        if not self.course:
            return self  # nobody edits ours
        return self._replace(seals=tuple(_seal(name, course) for name in self.questions))

    def check(self, course: Course) -> None:
        """Refuse a course in which it would ask something else."""
        if any(map(_is_level, self.questions)) and course.id != self.course:
            raise PedroError(_another_course(self.course, course))
        advice = tr("Ask your teacher for the course file and the link that belong together.")
        if gone := [q for q in self.questions if _is_level(q) and q not in course.levels]:
            lack = tr("The course here has no level called {name}.", name=listed(gone, "or"))
            raise PedroError(f"{lack} {advice}")
        pairs = zip(self.questions, self.seals, strict=False)
        if edited := [title_of(q, course) for q, seal in pairs if seal != _seal(q, course)]:
            change = tr("The course here has another version of {titles}.", titles=listed(edited))
            raise PedroError(f"{change} {advice}")


def read_assignment(code: str) -> Assignment:
    return CODE.read(code, assignment_in)


def assignment_in(found: object) -> Assignment:
    """From JSON that anybody may have written."""
    match found:
        case [str(id_), str(title), str(course), [*questions], bool(quiz), [*seals]] if (
            id_
            and 0 < len(questions) <= MAX_QUESTIONS
            and all(isinstance(question, str) for question in questions)
            and all(isinstance(seal, int) for seal in seals)
        ):
            asked, sums = cast(list[str], questions), cast(list[int], seals)
            return Assignment(id_, title, course, tuple(asked), quiz, tuple(sums))
    raise TypeError(found)


def level_of(question: str, course: Course) -> Written:
    """A level, a puzzle or a course's exercise. A notebook's exercise has none."""
    if question.startswith(PUZZLE):
        return decode(question.removeprefix(PUZZLE)).level
    if question not in course.levels:
        raise PedroError(tr("The course here has no level called {name}.", name=quoted(question)))
    return course.levels[question]


def title_of(question: str, course: Course) -> str:
    """In the reader's language. An exercise, or a level that is gone, goes by its name."""
    if question.startswith(PUZZLE) or question in course.levels:
        return shown(level_of(question, course).title) or question
    return question.removeprefix(EXERCISE)


def _is_level(question: str) -> bool:
    return not question.startswith((PUZZLE, EXERCISE))


def _seal(question: str, course: Course) -> int:
    """Words and spacing are left out, so that mending a typo breaks no link."""
    if not (level := course.levels.get(question)):
        return 0
    if isinstance(level, CourseExercise):
        facts = {key: str(value).split() for key, value in level.table.items() if key not in WORDS}
        return zlib.crc32(json.dumps(facts, sort_keys=True).encode()) % 1000
    start, goal = level.start, level.goal.lower().split()
    seats = start.hands, start.stocks, start.bites, [player.plays for player in level.cast]
    return zlib.crc32(json.dumps([start.board.rows, start.pedro, seats, goal]).encode()) % 1000


def _another_course(wanted: str, course: Course) -> str:
    if not wanted:
        return tr(
            "Its assignment is from the built-in course, but {title} is loaded here. "
            "Start pedro without --course.",
            title=quoted(shown(course.title)),
        )
    return tr(
        "Its assignment is from the course {name}, which is not loaded here. "
        "Ask your teacher for that file, and start with: pedro --course FILE",
        name=quoted(wanted),
    )
