"""A level's board and words as a question to which a number is typed, and back again."""

from dataclasses import replace

from ...base.errors import PedroError
from ...learning.courses.exercises import POSITION, CourseExercise, Table, exercise_from
from ...learning.courses.file import table_of
from ...learning.levels.level import Level
from ...learning.questions.counting import flag_of
from ...text import shown, tr
from .aim import Aim


def as_exercise(level: Level) -> CourseExercise:
    words = {
        "title": level.title,
        "question": level.text,
        "hints": level.hint,
        "after": level.moral,
    }
    table = {key: str(shown(text)) for key, text in words.items() if text}
    return exercise_from({**table, "kind": "number", "answer": "", **_position(level)})


def as_level(exercise: CourseExercise, position: Level) -> Level:
    hint, table = next(iter(exercise.hints), ""), exercise.table
    text, moral = table.get("question", ""), table.get("after", "")
    return replace(position, title=exercise.title, text=text, hint=str(hint), moral=moral)


def placed(exercise: CourseExercise, level: Level | None) -> CourseExercise:
    """With that level's board and players, or with none."""
    table = {key: value for key, value in exercise.table.items() if key not in POSITION}
    if flags := Aim.of(level).flags if level else []:
        if not flag_of(table.get("event", "")):
            raise PedroError(tr("This question needs no flag. For one, choose another goal."))
        table["event"] = f"ends on {flags[-1]}"
    return exercise_from(table | (_position(level) if level else {}))


def reworded(exercise: CourseExercise, key: str, text: str) -> CourseExercise:
    """Of several hints, the first is the one to change."""
    later = list(exercise.hints[1:])
    value = [*filter(None, [text]), *later] if key == "hints" else text
    return exercise_from({**exercise.table, key: value})


def _position(level: Level) -> Table:
    return {key: value for key, value in table_of(level).items() if key in POSITION}
