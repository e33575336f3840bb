"""The roster, assignments and marks, on the desk and at the entrance."""

from contextlib import contextmanager

from pedro_widget.learning.courses.file import EXAMPLE
from tests.classroom.desk import add_names, from_home, give, set_work

# No name is a word, so that the test of languages can tell them from words.
NAMES = [
    "1Wolf 1Wolfa",
    "1Wolf 2Wolfb",
    "3Wolfeschlegelsteinhausenbergerdorff 4Wolf",
    "5Wolf 6Wolfgang",
]


@contextmanager
def in_german(desk):
    """A report on a file stays in the language in which the file was given."""
    desk.session.language = "de"
    yield
    desk.session.language = "en"
    desk.session.draw()


def marks_screens(room):
    """Yields what the generators of screens.py do."""
    desk = room.desk
    yield "desk: no assignments", desk.press("Assignments")
    yield "desk: roster", desk.press("Pupils")
    yield "desk: checking names", desk.press("Read the names", names="\n".join(NAMES))
    add_names(desk.press("Close"), *NAMES)
    yield "class: names", (first := room.tab(f"class={room.code}"))
    first.press("1Wolf 1.")
    yield "desk: new assignment", desk.look().press("New assignment", "chapter:pay", "Quiz")
    yield "desk: setting puzzles", desk.press("Puzzles", "deal:easy")
    yield "desk: setting a notebook", desk.press("A lesson notebook")
    work = set_work(desk, "7Wolfpack", "level:pairs-pay", "chapter:stones", when="Set for now")
    yield "class: lobby with work", first.look().press("Home")
    yield "desk: no address for home", desk.press("For home")
    yield "desk: link for home", desk.press("own-computers")
    codes = [
        from_home(name, work, (0, str(4 + n % 3), n % 3 == 0), (1, "R2", True)).code
        for n, name in enumerate([*NAMES[1:], "1Wolf", "9Wolfz"])
    ]
    desk.press("Close", "Take in work")
    with in_german(desk):
        give(desk.press("codes", codes=" ".join(codes)), "files", "My essay.docx", b"PK")
    yield "desk: taking in", desk
    yield "class: waiting to be let in", room.tab(f"class={room.code}").press("1Wolf 2.")
    yield "desk: assignments", desk.look().press("Assignments")
    yield "desk: assignment", desk.press(work.title)
    yield "desk: gradebook", desk.press("Fill in a gradebook")
    desk.press("Close")
    yield "desk: a pupil's tries", desk.press("pupil:2")
    yield "projector: answers", desk.press("Close", "project:1", "Show what is right")
    bad = EXAMPLE.read_text(encoding="utf-8").replace("goal =", "gaol =")
    desk.press("Home", "Course")
    with in_german(desk):
        give(desk, "load-course", "river.toml", bad)
    yield "desk: course", desk
    yield "desk: a class", desk.press("Close", "Classes", "class:1")
    set_work(desk.press("Close"), "8Wolfquiz", "level:pairs-pay", "Quiz", when="Set for now")
    yield "class: the maker during a quiz", first.look().press("Home", "Make a level")
