"""The level maker's screens."""

from dataclasses import replace

from pedro_widget.learning.levels.link import level_code
from pedro_widget.screens.maker.draft import STARTER
from tests.screens.driver import Driver

TITLE = "1Wolfeschlegelsteinhausenbergerdorff"


def maker_screens():
    """Yields what the generators of screens.py do."""
    you = Driver.page("make").press("Words").press("Title", value=TITLE)
    yield "maker: words", you.press("What Pedro says", value=TITLE)
    yield "maker: board", you.press("Board")
    yield "maker: share", you.press("Share")
    yield "maker: goal", you.press("Close", "Goal", "Flags in order")
    yield "maker: trying", you.press("Try it")
    link = f"own={level_code(replace(STARTER, title=TITLE, text=TITLE))}"
    yield "maker: a shared level", Driver.page(link)
    yield "maker: question", you.press("Keep making", "Ask a question")
    yield "maker: rules", you.press("Cards", "Add a rival", "Rules")
    yield "maker: cards", you.press("Cards", *["Add a rival"] * 4)
    you.press("Your course").press("Course title", value=TITLE).press("New chapter")
    you.press("title:chapter-1", value=TITLE).press("title:chapter-2", value=TITLE)
    yield "maker: a draft in no chapter", you
    yield "maker: our levels", you.press("Add our levels", "ours:first-stone")
    yield "maker: course", you.press("Close")
    yield "maker: courses", you.press("Your courses")
