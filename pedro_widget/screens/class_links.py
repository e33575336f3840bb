"""A class's addresses: who is there, and then the link of their screen."""

from urllib.parse import unquote_plus

CLASS, TEACHER = "class", "teacher"
# The teacher's links. A question is one of an assignment, or of a chapter: `answers=CHAPTER`.
ASSIGNMENTS, ASSIGNMENT, NEW, HAND_INS = "assignments", "assignment", "new", "hand-ins"
ANSWERS, QUESTION, PROJECTOR = "answers", "question", "projector"
TICKET = "ticket"  # in the address of a lesson's frame
_OF_THE_PAGE = ("theme",)  # these name no screen


def address(who: str, link: str) -> str:
    return f"{who}&{link}" if link else who


def link_in(query: str) -> str:
    """The screen that a query names, as it was written; "" if it names none."""
    parts = [(unquote_plus(part.partition("=")[0]), part) for part in query.split("&") if part]
    kept = [(name, part) for name, part in parts if name not in (CLASS, TEACHER)]
    names_a_screen = any(name not in _OF_THE_PAGE for name, _ in kept)
    return "&".join(part for _, part in kept) if names_a_screen else ""


def number_in(text: str) -> int:
    """0, which no table, pupil or question has, if it is no number."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else 0
