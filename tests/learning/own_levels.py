"""Levels with the goals that the built-in course lacks."""

from dataclasses import replace

from pedro_widget.base.storage import Storage
from pedro_widget.learning.levels.level import Level
from pedro_widget.learning.progress.place import Place
from pedro_widget.learning.progress.progress import Progress
from pedro_widget.screens.questions.screen import QuestionScreen
from pedro_widget.text import Message
from tests.screens.driver import Driver

ROUTE = Level(
    "Visit both flags.",
    board="# # #\nP # #",
    players="You: holds U1 R1 R2 L1",
    goal="reach C2 then B2 in 3 turns",
)
# Monkey leaves Pedro on B2, D2 or C1. Up 1 falls from one of those, and the others from two.
SAFEST = Level(
    "No card is sure.",
    board=". # # # x .\n# # P # # #",
    players="Monkey: holds U1 R1 L1; You: holds U1 R3 L3; Turtle: plays D1",
    goal="safest",
)
CHANCE = replace(
    SAFEST, players="Monkey: holds U1 R1 L1; You: plays R3; Turtle: plays D1", goal="predict chance"
)


def on_screen(level, **options):
    you = Driver.page()
    you.session.go(QuestionScreen(you.session, level, **options))
    you.session.draw()
    return you


def in_a_quiz(question, withheld, log=None):
    """Also gives the log, with which it can be opened again."""
    log = log or Progress(Storage())
    place = Place(log, "quiz", "one", quiz=True, key="one", withheld=withheld)
    return on_screen(question, place=place, onward=(Message("Next"), lambda: None)), log
