"""An exercise as a course file writes it. It is data throughout, so it can run no code."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from math import inf
from typing import Any, TypeAlias

from ...base.errors import PedroError, quoted, unknown
from ...base.slow import slowly
from ...engine import Card, Rules
from ...game.names import YOU, about, shown_name
from ...game.narration import card_name
from ...text import Message, listed, tr
from ..levels.level import COUNTERS, MAX_TEXT, Level
from ..levels.misreadings import MISREADINGS
from ..levels.playthrough import Playthrough
from ..proof.cards_last import scripts_left
from ..questions.counting import Counting, Habits, asked_place, flag_of, secret_places
from ..questions.exercise import KINDS, NUMBERS, Exercise, Finding, Grid
from ..questions.marking import prove, right_answers
from ..questions.numerals import read_numeral, readings

Table = dict[str, Any]

ENDLESS = "endless"  # a supply of None, which TOML lacks
POSITION = ("board", "players", "rules", "shows")  # as a level has them
WORDS = ("title", "question", "hints", "mistakes", "solution", "after")  # these change no mark
TYPES: Mapping[str, Any] = {
    **dict.fromkeys(("title", "question", "kind", "event", "solution", "after", *POSITION), str),
    **{"answer": (str, int, float, bool, list), "options": (list, dict), "hints": (str, list)},
    **{"grid": list, "within": (int, float), "out_of": int, "mistakes": dict, "habits": dict},
    "rules": (str, dict),
}
_KINDS = [kind for kind in KINDS if kind != "function"]
_COUNTED = ("chance", "cards", "grid")
_MOST = 144  # things in one list
_MOST_HEADINGS = 12


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class CourseExercise(Exercise):
    """Made by `exercise_from`. Two are equal if they are written alike."""

    source: str  # its table, as JSON
    setting: Level | None  # its board and players

    @property
    def table(self) -> Table:
        return dict(json.loads(self.source))

    @property
    def title(self) -> str:
        return str(self.table.get("title", ""))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CourseExercise) and self.table == other.table

    def __hash__(self) -> int:
        return hash(self.title)

    def __reduce__(self) -> tuple[object, ...]:
        return exercise_from, (self.table,)


Written: TypeAlias = Level | CourseExercise  # a question of a course


def position_of(written: Written) -> Level | None:
    """Its board and players, if it has any."""
    return written.setting if isinstance(written, CourseExercise) else written


def is_well_formed(key: str, value: Any) -> bool:
    """Of a value that has its key's type: whether what is inside it has, too."""
    match key, value:
        case "rules", dict():
            return True  # `Rules` says more
        case "within" | "out_of", _:
            return bool(0 <= value < inf)
        case "grid", [str(down), str(across), *lists] if len(lists) in (0, 2):
            sound = (_texts(one) and 0 < len({*one}) == len(one) <= _MOST_HEADINGS for one in lists)
            return _texts([down, across]) and all(sound)
        case "grid", _:
            return False
        case "habits", _:
            return all(isinstance(one, dict) and _weights(one) for one in value.values())
        case "answer", list():
            return _texts(value) or (len(value) <= _MOST and all(map(_texts, value)))
        case _, dict():
            return _texts([*value]) and _texts([*value.values()])
        case _, list():
            return _texts(value)
    return not isinstance(value, str) or key == "board" or len(value) <= MAX_TEXT


def _texts(values: object) -> bool:
    return (
        isinstance(values, list)
        and len(values) <= _MOST
        and all(isinstance(one, str) and len(one) <= MAX_TEXT for one in values)
    )


def _weights(habit: Table) -> bool:
    return bool(habit) and all(type(n) is int and 0 < n <= 1000 for n in habit.values())


def exercise_from(table: Table) -> CourseExercise:
    """From a table whose values are well formed. A draft's may be at fault in any other way."""
    words = {key: table[key] for key in ("hints", "solution", "after") if key in table}
    made = partial(CourseExercise, "exercise", source=json.dumps(table), setting=_setting(table))
    try:
        return made(**words, **_arguments(table))
    except PedroError:  # `prove_exercise` tells of it
        return made(table.get("question", ""), "", kind="number", **words)


def _arguments(table: Table) -> Table:
    if (kind := table.get("kind", "")) and kind not in _KINDS:
        raise unknown("kind of exercise", kind, _KINDS)
    names = ("question", "answer", "kind", "options", "grid", "within", "out_of", "mistakes")
    given: Table = {"question": "", "answer": ""} | {
        key: table[key] for key in table.keys() & names
    }
    setting, source = _setting(table), json.dumps(table)
    number = read_numeral(given["answer"])
    if "event" in table:
        count = _count(table, setting)
        given |= {
            "kind": count.kind,
            "question": partial(_with_habits, given["question"], count.habits),
            "answer": partial(_worked_out, source),
            "explain": partial(_explained, source),
            "grid": _grid(count.setting, given.get("grid")) if count.kind == "grid" else None,
        }
    elif kind == "grid" and "grid" not in table:
        raise PedroError(tr("Give the grid’s headings with grid, or an event to count."))
    elif kind in ("", *NUMBERS) and "options" not in table and number:
        if kind == "whole":  # "1,728" has thousands
            wholes = (one for one in readings(given["answer"]) if one.value.denominator == 1)
            number = next(wholes, number)
        given["answer"] = int(number.value) if number.value.denominator == 1 else number.value
    if setting:
        about_cards = {"event", "grid"} & table.keys() or kind in ("card", "cards")
        given |= _staged(setting, bool(about_cards))
    return given


def prove_exercise(exercise: CourseExercise) -> None:
    """Refuse one that could not be marked."""
    table = exercise.table
    if not table.get("question", "").strip():
        raise PedroError(tr("Write the question."))
    if ("event" in table) == ("answer" in table):
        raise PedroError(
            tr(
                'Give either the answer, such as answer = "3/8", or an event for Pedro to count, '
                'such as event = "you fall".'
            )
        )
    if "habits" in table and "event" not in table:
        raise PedroError(tr('Habits need an event to count, such as event = "you fall".'))
    if table.get("answer") == "":
        raise PedroError(tr("Write the answer."))
    _ = _arguments(table), exercise.setting and exercise.setting.flagged
    prove(exercise)
    if not (truths := right_answers(exercise)):
        raise PedroError(tr("The answer is empty. Give at least one that is right."))
    if exercise.form == "whole" and truths[0].value.denominator > 1:
        raise PedroError(tr("The answer is a whole number."))
    if exercise.form == "chance" and not 0 <= truths[0].value <= 1:
        raise PedroError(tr("A chance lies between 0 and 1. Write it like 3/8, 0.38 or “38%”."))


def rules_from(table: Table) -> Rules:
    return Rules(**{**table, "supply": None} if table.get("supply") == ENDLESS else table)


def _setting(table: Table) -> Level | None:
    if "board" not in table and "players" not in table:
        return None
    rules, flag = table.get("rules", "standard"), flag_of(table.get("event", ""))
    level = Level(
        "",
        board=table.get("board", ""),
        players=table.get("players", YOU),
        goal=f"predict chance of {flag}" if flag else "predict square",
        rules=rules_from(rules) if isinstance(rules, dict) else rules,
        shows=table.get("shows", COUNTERS),
    )
    return replace(level, goal="predict chance") if level.hidden and not flag else level


def _staged(setting: Level, about_cards: bool) -> Table:
    """The arguments of an `Exercise` that put a level's start on the table."""
    start, order = Playthrough(setting), setting.start.order
    if setting.start.faller is not None:
        raise PedroError(tr("With this goal nobody starts fallen. Remove 'fell'."))
    next(scripts_left(setting), None)  # refuses a seat that lacks a card for the first turn
    scripts = {seat: iter(start.script(seat)) for seat in order}
    plays = [next(scripts[seat], "?") for seat in order]
    if "?" not in plays:
        plays = [card for move in start.played_out().moves for card in move.cards]
    elif {*plays} == {"?"} and not about_cards:
        plays = []
    mine = "" if setting.cast[setting.me].plays else YOU
    hand = setting.names[order[asked_place(setting)]] if "?" in plays else mine
    return {"position": start, "plays": plays, "hand": hand, "counters": setting.counters}


def _count(table: Table, setting: Level | None) -> Counting:
    if not setting:
        raise PedroError(tr("An event is counted on a board. Add board and players."))
    if (kind := table.get("kind", "grid" if "grid" in table else "chance")) not in _COUNTED:
        kinds = listed(map(repr, _COUNTED), "or")
        refusal = tr("With an event, kind is {kinds}, not {kind}.")
        raise PedroError(refusal.format(kinds=kinds, kind=quoted(kind)))
    habits = {
        name: {Card.parse(card): weight for card, weight in habit.items()}
        for name, habit in table.get("habits", {}).items()
    }
    return Counting(setting, table["event"], kind, habits)


def _grid(setting: Level, written: list[Any] | None) -> Grid:
    """Its rows and columns are the hands that the two secret cards come from."""
    seats = [setting.start.order[place] for place in secret_places(setting)] or [0]
    first, last = seats[0], seats[-1]
    down, across = (written or [partial(shown_name, setting.names[n]) for n in (first, last)])[:2]
    return Grid(down, across, setting.start.hands[first], setting.start.hands[last])


def _with_habits(question: str, habits: Habits) -> str:
    """The pupil is told what the engine is, so the words and the answer cannot disagree."""
    return "\n\n".join([question, *_told(habits)])


def _told(habits: Habits) -> Iterator[str]:
    for name, habit in habits.items():
        turns = sum(habit.values())
        picks = listed(
            tr("{card} with a chance of {n}/{all}", card=card_name(card), n=weight, all=turns)
            for card, weight in habit.items()
        )
        yield about(
            name, Message("You pick {picks}."), Message("{name} picks {picks}."), picks=picks
        )


def _counting(source: str) -> Counting:
    table = json.loads(source)
    return _count(table, _setting(table))


@lru_cache(256)
def _worked_out(source: str) -> object:
    return slowly(Counting.answer, _counting(source))


def _explained(source: str, given: object) -> Finding | None:
    count = _counting(source)
    if count.habits and slowly(Counting.answer, count._replace(habits={})) == given:
        return Finding(tr("That would be right if every card were as likely. Use the habit."))
    key = slowly(Counting.misreading, count, given)
    return Finding(MISREADINGS[key].feedback, misreading=key) if key else None
