"""A course on paper: each level and exercise with its words, and a key."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

import htpy as h

from ..art.scene import Scene
from ..base.files import write_atomically
from ..engine import Square
from ..game.names import shown_name
from ..game.narration import describe, named, narrate
from ..learning.courses.course import Course, tidy
from ..learning.courses.exercises import CourseExercise, Written
from ..learning.levels.level import Level
from ..learning.levels.picture import flags, picture
from ..learning.levels.playthrough import Choice, Playthrough
from ..learning.levels.workings import workings
from ..learning.proof.proof import MOVES_TO_COUNT
from ..learning.proof.solver import Solver, TooBig
from ..text import listed, shown, tr, tr_n
from . import exercises
from .page import document, figure, small_card
from .rules import rules_page
from .worksheet import sheet_paths

LEVELS_PER_PAGE, ANSWERS_PER_PAGE = 3, 4
MOST_TO_CIRCLE = 8


def write_levels(folder: Path, course: Course) -> list[Path]:
    """Write the levels, the key and the rules card."""
    paths = sheet_paths(folder, tidy(course.id) or "course")
    title = shown(course.title)
    pages = (
        document(
            title,
            h.p(".aside")[h.span(".name")[tr("Name")]],
            *_pages(course, _question, LEVELS_PER_PAGE),
        ),
        document(
            tr("Answer key"), h.p(".aside")[title], *_pages(course, _answer, ANSWERS_PER_PAGE)
        ),
        rules_page(),
    )
    for path, html in zip(paths, pages, strict=True):
        write_atomically(path, html.encode())
    return paths


def _pages(
    course: Course, draw: Callable[[Written, h.Node], h.Element], per_page: int
) -> list[list[h.Element]]:
    drawn = []
    for number, (step, level) in enumerate(course.levels.items(), 1):
        heading: h.Node = [
            h.small[shown(course.chapters[course.chapter_of(step)].title)],
            h.h2[h.span(".number")[number], shown(level.title)],
        ]
        drawn.append(draw(level, heading))
    return [drawn[first : first + per_page] for first in range(0, len(drawn), per_page)]


def _question(level: Written, heading: h.Node) -> h.Element:
    if isinstance(level, CourseExercise):
        return exercises.question(level, heading)
    return h.article(".level")[
        figure(*picture(level, caption=False), describe(level.start, level.names)),
        h.div[
            heading,
            h.p[shown(level.text)],
            h.p[h.b[level.task]],
            [h.p(".facts")[fact] for fact in _facts(level)],
            _room_to_answer(level),
        ],
    ]


def _facts(level: Level) -> Iterator[h.Node]:
    """What the screen shows beside the board, and the picture does not."""
    start, question = level.start, level.question
    if question and question.shows_hand:
        kept = [card for card in start.hands[level.me] if card not in level.cast[level.me].plays]
        yield (
            [tr("You keep"), [small_card(card) for card in kept]] if kept else tr("You keep: none")
        )
    if "bites" in level.counters and any(start.bites):
        bitten = (
            tr_n("{name}: {n} piranha", "{name}: {n} piranhas", bites, name=shown_name(name))
            for name, bites in zip(level.names, start.bites, strict=True)
        )
        yield listed(bitten)


def _room_to_answer(level: Level) -> h.Element:
    start = Playthrough(level)
    if question := level.question:
        options = question.options(start)
        if len(options) <= MOST_TO_CIRCLE and not question.on_board:
            return h.p(".choices")[[h.span[question.label(option)] for option in options]]
        return h.div(".blanks")[h.p[tr("Answer:")]]
    return h.div(".blanks")[
        start.state.faller is not None and h.p[tr("You fell. The piranha that you take first:")],
        [h.p[tr("Your cards in turn {n}:", n=n)] for n in range(1, level.turns + 1)]
        if len(level.cast) > 1 and level.turns <= 3
        else h.p[tr("Your cards, in order:")],
    ]


def _answer(level: Written, heading: h.Node) -> h.Element:
    if isinstance(level, CourseExercise):
        return exercises.answer(level, heading)
    if question := level.question:
        end = Playthrough(level).played_out()
        answer, note = question.label(question.answer(end)), ""
    else:
        answer, note, end = _solution(level)
    story = [line for move in end.moves for line in narrate(end.taught(move), level.names)]
    if counted := workings(end):  # the turn played is only one of many
        story = counted.in_words()
    scene = Scene.of(level.start, flags(level))
    return h.article(".level.key")[
        figure(*scene.picture(), describe(level.start, level.names)),
        h.div[heading, h.p[h.b[answer], " ", note], h.p[h.small[" ".join(story)]]],
    ]


def _solution(level: Level) -> tuple[str, str, Playthrough]:
    """One winning way against the best defence, what else a teacher should know, and its end."""
    played, solver, choices = Playthrough(level), Solver(), []
    while played.outcome() is None:
        best = next(choice for choice in played.choices() if solver.wins(played, choice))
        choices.append(best)
        played = played.after(best, next(played.replies_to(best)))
    notes = []
    if level.hidden and not level.by_chance:
        notes.append(
            tr("The later cards depend on what the others play. This is one way that it can go.")
            if len(choices) > 1
            else tr("It works whatever the others play. This is one way that it can go.")
        )
    with suppress(TooBig):
        others = Solver(MOVES_TO_COUNT).solutions(Playthrough(level))[1:]
        if others:
            named_others = listed(map(_in_words, others[:MOST_TO_CIRCLE]), "or")
            notes.insert(0, tr("You can also begin with {cards}.", cards=named_others))
    return "; ".join(map(_in_words, choices)) + ".", " ".join(notes), played


def _in_words(choice: Choice) -> str:
    if isinstance(choice, Square):
        return tr("the piranha on {square}", square=choice)
    return named(choice)
