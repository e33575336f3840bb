"""Teachers' courses, for tests."""

from pathlib import Path

from pedro_widget.learning.courses.file import EXAMPLE, read_course
from pedro_widget.screens.greetings import for_visitors
from tests.screens.driver import Driver

RIVER_MATHS = EXAMPLE.read_text(encoding="utf-8")
CHANCES = (Path(__file__).parent / "fixtures/course-v2.toml").read_text(encoding="utf-8")
HEAD = 'format = "pedro-course"\nversion = 1\ntitle = "Mine"\n'


def level(name, **changes):
    keys = {
        "text": "Go.",
        "board": "P # . #",
        "players": "You: holds R1 R2",
        "goal": "reach B1 in 1 turn",
        **changes,
    }
    lines = (f"{key} = '{value}'\n" for key, value in keys.items() if value is not None)
    return f"[level.{name}]\n{''.join(lines)}"


def chapter(title, *names):
    return f"[[chapter]]\ntitle = '{title}'\nlevels = {list(names)}\n"


def long_winded():
    """Twenty chapters, the first of them long, with the longest titles that are allowed."""
    words = ("Counting the stones that Pedro needs on a very long walk across the river " * 2)[:97]
    names = [[f"a{n}" for n in range(14)], *([f"b{n}"] for n in range(19))]
    parts = [chapter(f"{n} {words}", *some) for n, some in enumerate(names, 1)]
    parts += [level(name, title=words) for some in names for name in some]
    return read_course(HEAD.replace("Mine", words) + "".join(parts), "long", proved=True)


def visit(course, query="", stored=None):
    return Driver(for_visitors(course), query, stored)
