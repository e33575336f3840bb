"""Home, the map, the ladder and the puzzles, for a newcomer and for somebody who is back."""

import json
from datetime import date, timedelta

from pedro_widget.bots.ladder import LADDER
from pedro_widget.learning.progress import feats
from pedro_widget.learning.progress.feats import Feats
from pedro_widget.learning.progress.rival_records import Record
from pedro_widget.learning.puzzles.puzzle import Run
from tests.our_course import COURSE
from tests.screens.driver import Driver, on
from tests.screens.learning import duel, miss, solve, sudden_death
from tests.screens.owl import after_a_turn, played_out

DAY = date(2027, 1, 3)  # a Sunday, whose puzzle is a hard one


def stored(levels: int = 0, **done: object) -> dict[str, str]:
    stars = {step: 3 - n % 3 for n, step in enumerate(COURSE.steps[:levels])}
    progress = {"format": "pedro-progress", "version": 1, "stars": stars}
    return {"progress": json.dumps(progress), feats.KEY: feats.dumps(Feats(**done))}


def journey_screens():
    """Yields what the generators of screens.py do."""
    won, lost = Record(frozenset({1, 2}), frozenset({3})), Record(lost=frozenset({4}))
    days = frozenset(DAY - timedelta(n) for n in (1, 2, 3, 5))
    rivals = {"reckless": won, "careful": won, "miser": lost}
    back = stored(20, rivals=rivals, days=days, run=Run(1, 3, 2), best=2)
    done = stored(len(COURSE.steps), rivals=dict.fromkeys(LADDER, won))

    you = on(DAY, "play=miser&seed=1", back).press("card:R1", "card:L1", "confirm-cards")
    yield "home, returning", you.press("Home")
    yield "shelf, under way", Driver.page("shelf", you.stored)
    yield "map, under way", Driver.page("learn", back)
    yield "map, finished", Driver.page("learn", done)
    yield "rivals", Driver.page("rivals")
    yield "rivals, under way", you.press("Rivals")
    yield "rivals, all beaten", Driver.page("rivals", done)
    yield "the trick against Fox", (you := Driver.page("rivals=trapper", back))
    yield "a small match", you.press("small")
    yield "guessing", (you := Driver.page("lesson=guessing&level=mix-it-up"))
    yield "guessing, under way", you.press(*["Up 1"] * 11)
    yield "guessing, lost", you.press("Up 1")
    yield "guessing, won", you.press("Try again", *["coin"] * 12)
    yield "a rival beaten", duel(sudden_death(), win=True)
    yield "beaten by a rival", duel(sudden_death(), win=False)
    yield "Owl's guess", after_a_turn("play=reader&seed=1")
    yield "Owl's guess, six seats", after_a_turn("play=reader,miser,miser,miser,miser&seed=1")
    yield "what gave you away", played_out()
    yield "puzzles", on(DAY, "puzzles")
    yield "today's puzzle", (you := on(DAY, "puzzle=today", back))
    yield "puzzles, with a streak", solve(you).press("next")
    yield "run", you.press("puzzle:run")
    yield "run: solved", solve(you)
    yield "run: missed", miss(you.press("next"))
    yield "run: over", you.press("next")
