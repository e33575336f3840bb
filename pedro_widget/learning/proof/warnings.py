"""Warnings: what a level allows, but its author probably did not mean. Each names its fix."""

from collections.abc import Iterator
from contextlib import suppress

from ...base.errors import problem
from ...engine.events import Pay
from ...engine.names import CHARACTERS
from ...game.names import YOU
from ...text import tr, tr_n
from ..levels.goals import Earn, Keep, Safest
from ..levels.level import Level
from ..levels.playthrough import Playthrough
from ..levels.predictions import QUESTIONS, Prediction
from ..levels.situation import Chance
from .cards_last import scripts_left
from .solver import Solver, TooBig

MOVES_TO_LOSE = 2_000

_KNOWN_NAMES = {name.lower(): name for name in (YOU, *CHARACTERS.values())}
_COUNTER_FOR = {"stones": "stones", "pay": "pay", "sombrero": "sombrero", "winner": "bites"}


def warnings_for(level: Level, solvable: bool = True) -> tuple[str, ...]:
    """For a level that the solver has not refused."""
    found = [*level.slips, *_names(level), *_scripts(level), *_hidden_counters(level)]
    if level.then and level.turns == 1 and level.start.faller is None:
        found.append(
            problem(
                "unread-then",
                "The level has one move, so its 'then' line is never shown. Remove it.",
            )
        )
    if level.by_chance and not level.hidden:
        found.append(
            problem(
                "no-chance",
                "Nothing is left to chance. Add a rival with 'holds' and without 'plays'.",
            )
        )
    if level.question:
        found += _question(level, level.question)
    elif solvable:
        found += _goals(level)
    return tuple(dict.fromkeys(found))


def _names(level: Level) -> Iterator[str]:
    for name in level.names:
        known = _KNOWN_NAMES.get(name.lower(), name)
        if known == YOU != name:
            yield tr("{name} is a rival, not the learner. Choose another name.", name=repr(name))
        elif known != name:
            yield tr("{name} gets no face. Write {known}.", name=repr(name), known=repr(known))


def _scripts(level: Level) -> Iterator[str]:
    if not level.question and level.cast[level.me].plays:
        yield problem(
            "bound-learner",
            "The learner chooses their own cards, so 'plays' does not bind them. Write 'holds' "
            "for their hand, or make the goal a question such as 'predict square'.",
        )
    if level.question and Playthrough(level).played_out().turns < level.turns:
        yield tr("A fall ends the level before its last turn. Remove the later cards.")
        return
    *_, left = scripts_left(level)
    for seat, cards in enumerate(left):
        if cards and (level.question or seat != level.me):
            yield tr_n(
                "The level ends after {n} turn, which leaves {cards} unplayed for {name}. "
                "Remove that, or give everybody cards for more turns.",
                "The level ends after {n} turns, which leaves {cards} unplayed for {name}. "
                "Remove that, or give everybody cards for more turns.",
                level.turns,
                cards=" ".join(cards),
                name=level.names[seat],
            )


def _hidden_counters(level: Level) -> Iterator[str]:
    needed = [counter for key, counter in _COUNTER_FOR.items() if level.question is QUESTIONS[key]]
    needed += ["stones" for goal in level.goals if isinstance(goal, Keep)]
    needed += ["pay" for goal in level.goals if isinstance(goal, Earn)]
    for counter in needed:
        if counter not in level.counters:
            yield problem(
                "hidden-counter",
                "The goal is about {counter}, which the learner cannot see. Add it to shows.",
                counter=repr(counter),
            )


def _question(level: Level, question: Prediction) -> Iterator[str]:
    start = Playthrough(level)
    end = start.played_out()
    if question.about_pay and not any(isinstance(event, Pay) for event in end.events):
        if not end.fall:
            yield problem(
                "no-fall",
                "Nobody falls, so there is no pay-out. Make somebody fall, or write "
                "'predict stones'.",
            )
        elif end.state.loser is not None:
            yield tr("The fall ends the game, so there is no pay-out. Give fewer bites.")
        else:
            yield problem(
                "no-bites", "Without 'bites' in shows, the level stops before the pay-out. Add it."
            )
    if level.by_chance and level.hidden:
        chance = Chance.parse(question.answer(end))
        if chance.hits in (0, chance.of):
            yield tr("No secret card changes the answer. Move a piranha, or deal other cards.")
    if len(level.cast) == 1 and question in (QUESTIONS["sombrero"], QUESTIONS["winner"]):
        yield tr("This question needs more than one player. Add a rival.")


def _goals(level: Level) -> Iterator[str]:
    start, goals = Playthrough(level), level.goals
    with suppress(TooBig):  # then it is not known, and no warning is due
        if not Solver(MOVES_TO_LOSE).can_lose(start):
            yield _too_easy(level)
    if any(isinstance(goal, Keep | Earn) and not goal.stones for goal in goals):
        yield tr("Everybody has at least 0 stones. Ask for 1 or more.")
    if level.turns > 1 and all(isinstance(goal, Keep) for goal in goals):
        yield problem(
            "won-at-once",
            "'keep' alone is won after the first turn. Add 'and safe' to make it last, or end "
            "the goal with 'in 1 turn'.",
        )


def _too_easy(level: Level) -> str:
    if level.goals == (Safest(),):
        return tr("Every card is as safe as the others. Move a piranha, or deal other cards.")
    return tr("Every card wins, so there is nothing to work out. Add a card that loses.")
